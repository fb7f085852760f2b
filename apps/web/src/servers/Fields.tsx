// The editor's controls. Each is a label and a control in the grid of `.server-fields`.
import { type ReactNode, useId, useState } from 'react';
import type { Rows } from './draft.ts';
import type { EditorField } from './EditServerButton.tsx';
import { GrowingBox } from './GrowingBox.tsx';

interface FieldProps<Value> {
  label: string;
  field?: EditorField;
  value: Value;
  onChange: (value: Value) => void;
}

type TextProps = FieldProps<string> & { hint?: string; secret?: boolean };

export function TextField({ label, field, value, onChange, hint, secret }: TextProps) {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <div data-field={field}>
        <input
          id={id}
          className="input mono"
          type={secret && !/^(\[masked .*\]|\$\{.*\})$/.test(value) ? 'password' : 'text'}
          autoComplete="off"
          spellCheck={false}
          placeholder={hint}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </div>
    </>
  );
}

export function ChoiceField<Value extends string>(props: FieldProps<Value> & { choices: [Value, string][] }) {
  const { label, field, value, onChange, choices } = props;
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <div data-field={field}>
        <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}

/** A list of `noun`s, each a single text or, with `pairs`, a name and a value. */
export function RowsField({
  label,
  field,
  value,
  onChange,
  noun,
  pairs,
}: FieldProps<Rows> & { noun: string; pairs?: true }) {
  const [added, setAdded] = useState<number>();
  const parts = pairs ? ['Name of ', 'Value of '] : ['Text of '];
  return (
    <>
      <span>{label}</span>
      <div className="server-rows" role="group" aria-label={label} data-field={field}>
        {value.map((row, index) => (
          <div key={index} className="row" data-pair={pairs}>
            {parts.map((part, column) => (
              <GrowingBox
                key={part}
                aria-label={`${part}${noun} ${index + 1}`}
                placeholder={pairs && (column === 0 ? 'Name' : 'Value')}
                autoFocus={index === added && column === 0}
                value={row[column]}
                onText={(text) => onChange(value.with(index, row.with(column, text)))}
              />
            ))}
            <button
              type="button"
              className="muted"
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              ×
            </button>
          </div>
        ))}
        <button
          type="button"
          className="link"
          onClick={() => {
            setAdded(value.length);
            onChange([...value, parts.map(() => '')]);
          }}
        >
          Add {noun}
        </button>
      </div>
    </>
  );
}

/** Fields that few servers need. It starts open if `open`, and is the person's from then on. */
export function Fold({ title, open, children }: { title: string; open: boolean; children: ReactNode }) {
  const [atFirst] = useState(open);
  return (
    <details open={atFirst}>
      <summary>{title}</summary>
      <div className="server-fields">{children}</div>
    </details>
  );
}
