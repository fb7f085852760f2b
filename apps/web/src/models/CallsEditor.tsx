import { asObject, asString, hasObjectArguments, itemsAt, type ProposedCall, parseJson } from '@wirebench/wire';
import { useMemo } from 'react';
import { spellOut } from '../viewer/unseen.ts';

interface Props {
  /** The sampling request, which names the tools on offer. */
  params: string;
  calls: ProposedCall[];
  onChange: (calls: ProposedCall[]) => void;
}

/** The tool calls in a reply to a sampling request. The server runs them, not Wirebench. */
export function CallsEditor({ params, calls, onChange }: Props) {
  const offered = useMemo(
    () => itemsAt(params, 'tools').flatMap((tool) => asString(asObject(parseJson(tool)).name) ?? []),
    [params],
  );
  const [first] = offered;
  const add = (name: string) =>
    onChange([...calls, { id: `call_${crypto.randomUUID().slice(0, 8)}`, name, arguments: '{}' }]);
  return (
    <>
      {calls.map((call, index) => {
        const change = (part: Partial<ProposedCall>) => onChange(calls.with(index, { ...call, ...part }));
        const sound = hasObjectArguments(call);
        return (
          <div key={index} className="stack sampled-call" role="group" aria-label={`Tool call ${index + 1}`}>
            <div className="row">
              <span className="badge">tool_use</span>
              <select
                className="input mono"
                aria-label="Tool"
                value={call.name}
                onChange={(event) => change({ name: event.target.value })}
              >
                {[...new Set([...offered, call.name])].map((name) => (
                  <option key={name} value={name}>
                    {spellOut(name)}
                  </option>
                ))}
              </select>
              {!offered.includes(call.name) && <span className="badge warn">not on offer</span>}
              <button type="button" className="link push" onClick={() => onChange(calls.toSpliced(index, 1))}>
                Remove
              </button>
            </div>
            <textarea
              className="input mono"
              aria-label="Arguments"
              aria-invalid={!sound}
              spellCheck={false}
              rows={2}
              value={call.arguments}
              onChange={(event) => change({ arguments: event.target.value })}
            />
            {!sound && <p className="small bad">The arguments must be a JSON object. Mend them, or remove the call.</p>}
          </div>
        );
      })}
      {first !== undefined && (
        <p>
          <button type="button" className="link" onClick={() => add(first)}>
            Add a tool call
          </button>
        </p>
      )}
    </>
  );
}
