import type { Need, Values } from '@wirebench/wire';
import { useId, useState } from 'react';
import { Visible } from '../viewer/Visible.tsx';

interface Props {
  needs: Need[];
  busy: boolean;
  onSubmit: (values: Values) => void;
  onCancel: () => void;
}

/** Asks for what a config leaves open, before its server starts. */
export function NeedsForm({ needs, busy, onSubmit, onCancel }: Props) {
  const id = useId();
  const [typed, setTyped] = useState(new Map<string, string>());
  const valueOf = (need: Need) => typed.get(need.name) ?? need.default ?? '';
  return (
    <form
      className="server-needs server-fields"
      aria-label="Values that the server needs"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(
          needs.flatMap((need): Values => (need.optional && valueOf(need) === '' ? [] : [[need.name, valueOf(need)]])),
        );
      }}
    >
      {needs.map((need, index) => {
        const control = {
          id: `${id}-${index}`,
          className: 'input mono',
          autoFocus: index === 0,
          required: !need.optional,
          value: valueOf(need),
          onChange: (event: { target: { value: string } }) =>
            setTyped(new Map(typed).set(need.name, event.target.value)),
        };
        return [
          <label key="label" className="mono" htmlFor={control.id}>
            <Visible text={need.name} />
          </label>,
          <div key="control">
            {need.choices ? (
              <select {...control}>
                {[...new Set([need.default ?? '', ...need.choices])].map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            ) : (
              <input
                {...control}
                type={need.secret ? 'password' : 'text'}
                placeholder={need.optional ? 'optional' : undefined}
                autoComplete="off"
                spellCheck={false}
              />
            )}
            {need.description && (
              <p className="small muted">
                <Visible text={need.description} />
              </p>
            )}
          </div>,
        ];
      })}
      <div className="row server-buttons">
        <button type="submit" className="button primary" disabled={busy}>
          Connect with these
        </button>
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </form>
  );
}
