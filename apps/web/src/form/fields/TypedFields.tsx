// Fields whose text is sent as typed. It may be half a value, which keeps the whole form from being sent.
import { useSlot, type ValueFieldProps } from '../context.ts';
import { fieldFor } from '../fieldFor.ts';
import { leafProblem, UNSET, valueFromJson, valueText } from '../value.ts';
import { Action } from './Action.tsx';
import { TextBox } from './TextBox.tsx';

export function NumberField(field: ValueFieldProps) {
  const text = field.formData?.kind === 'number' ? field.formData.text : '';
  return (
    <TextBox field={field} text={text} read={(typed) => ({ kind: 'number', text: typed.replaceAll('\n', ' ') })} />
  );
}

export function JsonField(field: ValueFieldProps) {
  const value = field.formData ?? UNSET;
  const { shape } = useSlot();
  // The box stays a box while it is typed in, even once the schema's own control could show the value.
  const parsed = value.kind === 'json' && !leafProblem(value) ? valueFromJson(value.text) : undefined;
  const mended = parsed && fieldFor(shape, parsed) !== 'JsonField' ? parsed : undefined;
  return (
    <TextBox
      field={field}
      text={value.kind === 'json' ? value.text : valueText(value)}
      read={(typed) => ({ kind: 'json', text: typed })}
    >
      <span className="badge">JSON</span>
      {mended && (
        <Action label={`Show ${field.name} as a form`} onClick={() => field.onChange(mended, [])}>
          as form
        </Action>
      )}
    </TextBox>
  );
}
