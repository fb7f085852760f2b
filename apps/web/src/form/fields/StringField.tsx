import { formatBytes } from '@wirebench/wire';
import { useRef } from 'react';
import { useSlot, type ValueFieldProps } from '../context.ts';
import type { Shape } from '../schema/shape.ts';
import { stringValue, UNSET } from '../value.ts';
import { Action } from './Action.tsx';
import { StateActions } from './StateActions.tsx';
import { TextBox } from './TextBox.tsx';
import { useSuggestions } from './useSuggestions.tsx';

const EMPTY = stringValue('');
// A browser takes seconds to lay out a text box that holds megabytes.
const MAX_SHOWN = 200_000;

/** How a file becomes this string, if the schema suggests that it holds one. */
function fileEncoding(shape: Shape, name: string): 'base64' | 'data-url' | undefined {
  const [format, encoding, description] = ['format', 'contentEncoding', 'description'].map(
    (keyword) => shape.get(keyword)?.string,
  );
  if (format === 'data-url') return format;
  return format === 'byte' || /base64(?!url)/i.test([format, encoding, description, name].join())
    ? 'base64'
    : undefined;
}

function FilePicker({ name, onRead }: { name: string; onRead: (dataUrl: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  function read(file: File | undefined) {
    const reader = new FileReader();
    reader.addEventListener('load', () => typeof reader.result === 'string' && onRead(reader.result));
    if (file) reader.readAsDataURL(file);
  }
  return (
    <>
      <Action label={`Choose a file for ${name}`} onClick={() => input.current?.click()}>
        file…
      </Action>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          read(target.files?.[0]);
          target.value = '';
        }}
      />
    </>
  );
}

export function StringField(field: ValueFieldProps) {
  const { name, formData: value = UNSET, onChange } = field;
  const { shape } = useSlot();
  const text = value.kind === 'string' ? String(JSON.parse(value.text)) : '';
  const set = (next: string) => onChange(stringValue(next), []);
  const suggestions = useSuggestions(name, text, set);
  const encoding = fileEncoding(shape, name);
  const picker = encoding && (
    <FilePicker name={name} onRead={(url) => set(encoding === 'base64' ? url.slice(url.lastIndexOf(',') + 1) : url)} />
  );

  if (text.length > MAX_SHOWN)
    return (
      <div className="field-control field-box" data-state="set">
        <span className="field-state clip">
          {formatBytes(text.length)}: <code>{text.slice(0, 80)}</code>
        </span>
        {picker}
        <StateActions value={value} onChange={(next) => onChange(next, [])} />
      </div>
    );
  return (
    <TextBox field={field} text={text} read={stringValue} empty={EMPTY} attributes={suggestions.attributes}>
      {picker}
      {suggestions.list}
    </TextBox>
  );
}
