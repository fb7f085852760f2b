// Fields whose text is sent as typed. It may be half a value, which keeps the whole form from being sent.
import type { ValueFieldProps } from '../context.ts';
import { UNSET, valueText } from '../value.ts';
import { TextBox } from './TextBox.tsx';

export function NumberField(field: ValueFieldProps) {
  const text = field.formData?.kind === 'number' ? field.formData.text : '';
  return (
    <TextBox field={field} text={text} read={(typed) => ({ kind: 'number', text: typed.replaceAll('\n', ' ') })} />
  );
}

export function JsonField(field: ValueFieldProps) {
  const value = field.formData ?? UNSET;
  return (
    <TextBox
      field={field}
      text={value.kind === 'json' ? value.text : valueText(value)}
      read={(typed) => ({ kind: 'json', text: typed })}
    >
      <span className="badge">JSON</span>
    </TextBox>
  );
}
