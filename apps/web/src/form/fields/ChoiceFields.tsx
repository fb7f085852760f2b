import { oncePer } from '@wirebench/wire';
import { spellOut } from '../../viewer/unseen.ts';
import { Visible } from '../../viewer/Visible.tsx';
import { useSlot, type ValueFieldProps } from '../context.ts';
import { choicesOf } from '../fieldFor.ts';
import { itemsOf } from '../schema/children.ts';
import { type Choice, choiceLabel, isNullable } from '../schema/control.ts';
import { defaultHint } from '../schema/summary.ts';
import { EMPTY_ARRAY, isSet, UNSET, type Value, valueFromJson, valueIdentity } from '../value.ts';
import { type Option, Picker } from './Picker.tsx';
import { StateActions } from './StateActions.tsx';

const NOT_SENT = { label: 'not sent', blank: true };
const NULL_OPTION = { label: 'null', json: 'null', identity: 'null' };

const optionsOf = oncePer((choices: Choice[]) => {
  // Strings go without quotes, unless that would make "1" look like 1.
  const taken = new Set([NOT_SENT.label, NULL_OPTION.label, ...choices.map(({ json }) => json)]);
  return choices.map((choice) => ({
    ...choice,
    label: choice.title === undefined && taken.has(choiceLabel(choice)) ? choice.json : choiceLabel(choice),
    hint: choice.description ?? (choice.title && choice.json),
  }));
});

function DefaultHint() {
  const hint = defaultHint(useSlot().declared);
  return (
    hint && (
      <span className="small muted clip">
        <Visible text={hint} />
      </span>
    )
  );
}

/** A boolean, a constant or one of a list. Each member is sent with its own type and digits. */
export function ChoiceField({ formData: value = UNSET, onChange }: ValueFieldProps) {
  const { shape, aria } = useSlot();
  const listed = optionsOf(choicesOf(shape));
  const addsNull = isNullable(shape) && !listed.some(({ json }) => json === 'null');
  const options: (Option & Partial<Choice>)[] = [NOT_SENT, ...listed, ...(addsNull ? [NULL_OPTION] : [])];
  const identity = valueIdentity(value);
  const selected = options.findIndex((option) => option.identity === identity);
  const description = options[selected]?.description;
  function pick(index: number) {
    const json = options[index]?.json;
    onChange(json === undefined ? UNSET : valueFromJson(json), []);
  }
  return (
    <div className="field-control row wrap">
      <Picker aria={aria} options={options} selected={selected} onPick={pick} />
      {!isSet(value) && <DefaultHint />}
      {description && (
        <span className="small muted">
          <Visible text={description} />
        </span>
      )}
    </div>
  );
}

/** Several of a list, sent in the order in which they were ticked. With none ticked it is unset. */
export function ChoiceListField({ formData: value = UNSET, onChange }: ValueFieldProps) {
  const { shape, aria } = useSlot();
  const choices = optionsOf(choicesOf(itemsOf(shape).rest));
  const items = value.kind === 'array' ? value.items : [];
  const ticked = items.map(valueIdentity);
  const change = (next: Value) => onChange(next, []);
  function toggle({ json, identity }: Choice) {
    const at = ticked.indexOf(identity);
    const next = at < 0 ? [...items, valueFromJson(json)] : items.toSpliced(at, 1);
    change(next.length > 0 ? { kind: 'array', items: next } : UNSET);
  }
  return (
    <fieldset
      className="field-control field-checks"
      aria-label={aria['aria-label']}
      aria-describedby={aria['aria-describedby']}
    >
      {choices.map((choice, index) => (
        <label key={index} title={choice.hint && spellOut(choice.hint)}>
          <input type="checkbox" checked={ticked.includes(choice.identity)} onChange={() => toggle(choice)} />
          <Visible text={choice.label} />
        </label>
      ))}
      <span className="field-checks-state">
        {items.length === 0 && (
          <span className="small muted">{value.kind === 'array' ? 'empty' : isSet(value) ? 'null' : 'not sent'}</span>
        )}
        {!isSet(value) && <DefaultHint />}
        <StateActions value={value} empty={EMPTY_ARRAY} onChange={change} />
      </span>
    </fieldset>
  );
}
