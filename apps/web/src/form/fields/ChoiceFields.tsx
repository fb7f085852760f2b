import { useSlot, type ValueFieldProps } from '../context.ts';
import { choicesOf } from '../fieldFor.ts';
import { itemsOf } from '../schema/children.ts';
import { type Choice, choiceLabel, isNullable } from '../schema/control.ts';
import { defaultHint } from '../schema/summary.ts';
import { EMPTY_ARRAY, isSet, UNSET, type Value, valueFromJson, valueIdentity } from '../value.ts';
import { Picker } from './Picker.tsx';
import { StateActions } from './StateActions.tsx';

const NULL_CHOICE: Choice = { json: 'null', identity: 'null' };

/** Strings go without quotes, unless that would make `"1"` look like `1`. */
function labeller(choices: Choice[]): (choice: Choice) => string {
  const taken = new Set(['not sent', ...choices.map(({ json }) => json)]);
  return (choice) => (choice.title === undefined && taken.has(choiceLabel(choice)) ? choice.json : choiceLabel(choice));
}

const hintOf = ({ title, description, json }: Choice) => description ?? (title && json);

function DefaultHint() {
  const hint = defaultHint(useSlot().declared);
  return hint && <span className="small muted clip">{hint}</span>;
}

/** A boolean, a constant or one of a list. Each member is sent with its own type and digits. */
export function ChoiceField({ formData: value = UNSET, onChange }: ValueFieldProps) {
  const { shape, aria } = useSlot();
  const listed = choicesOf(shape);
  const addsNull = isNullable(shape) && !listed.some(({ json }) => json === 'null');
  const choices = addsNull ? [...listed, NULL_CHOICE] : listed;
  const label = labeller(choices);
  const identity = valueIdentity(value);
  const selected = choices.findIndex((choice) => choice.identity === identity);
  const description = choices[selected]?.description;
  const options = choices.map((choice) => ({
    label: label(choice),
    hint: hintOf(choice),
    pick: () => onChange(valueFromJson(choice.json), []),
  }));
  return (
    <div className="field-control row wrap">
      <Picker
        aria={aria}
        options={[{ label: 'not sent', blank: true, pick: () => onChange(UNSET, []) }, ...options]}
        selected={selected + 1}
      />
      {!isSet(value) && <DefaultHint />}
      {description && <span className="small muted">{description}</span>}
    </div>
  );
}

/** Several of a list, sent in the order in which they were ticked. With none ticked it is unset. */
export function ChoiceListField({ formData: value = UNSET, onChange }: ValueFieldProps) {
  const { shape, aria } = useSlot();
  const choices = choicesOf(itemsOf(shape).rest);
  const label = labeller(choices);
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
        <label key={index} title={hintOf(choice)}>
          <input type="checkbox" checked={ticked.includes(choice.identity)} onChange={() => toggle(choice)} />
          {label(choice)}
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
