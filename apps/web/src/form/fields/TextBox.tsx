import type { KeyboardEvent, ReactNode, TextareaHTMLAttributes } from 'react';
import { spellOut } from '../../viewer/unseen.ts';
import { useForm, useSlot, type ValueFieldProps } from '../context.ts';
import { unsetWords } from '../schema/summary.ts';
import { isSet, UNSET, type Value, valueText } from '../value.ts';
import { StateActions } from './StateActions.tsx';

interface Props {
  field: ValueFieldProps;
  text: string;
  /** The value that some text stands for. */
  read: (text: string) => Value;
  empty?: Value;
  attributes?: TextareaHTMLAttributes<HTMLTextAreaElement>;
  children?: ReactNode;
}

/** A box that starts as one line and grows, so that pasted lines are never joined. Emptied, it is unset. */
export function TextBox({ field, text, read, empty, attributes, children }: Props) {
  const { submit } = useForm();
  const { declared, aria, depth } = useSlot();
  const value = field.formData ?? UNSET;
  const change = (next: Value) => field.onChange(next, []);
  const lines = text.split('\n', 12).length;

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    attributes?.onKeyDown?.(event);
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || event.nativeEvent.isComposing || modified) return;
    if (event.key === 'Backspace' && text === '' && isSet(value) && depth > 0) change(UNSET);
    if (event.key === 'Enter' && lines === 1) {
      event.preventDefault();
      submit();
    }
  }

  return (
    <div className="field-control field-box" data-state={isSet(value) ? 'set' : 'unset'}>
      <textarea
        {...aria}
        {...attributes}
        aria-required={field.required}
        rows={lines}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={spellOut(isSet(value) ? (text ? '' : valueText(value)) : unsetWords(declared))}
        value={text}
        onChange={({ target }) => change(target.value === '' && depth > 0 ? UNSET : read(target.value))}
        onKeyDown={onKeyDown}
      />
      {children}
      {depth > 0 && <StateActions value={value} empty={empty} typed onChange={change} />}
    </div>
  );
}
