import type { SaveDraft } from '@wirebench/wire';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';

/** By path, the pattern that a value must match, or undefined if it must stay as it is. */
export type Picks = ReadonlyMap<string, string | undefined>;

interface Props {
  draft: SaveDraft;
  picks: Picks;
  onChange: (picks: Picks) => void;
}

/** The values of a reply, each of which can be expected as it is or by a pattern. */
export function ValuePicks({ draft: { values, moreValues }, picks, onChange }: Props) {
  const set = (path: string, pattern?: string) => onChange(new Map(picks).set(path, pattern));
  const drop = (path: string) => onChange(new Map([...picks].filter(([each]) => each !== path)));
  return (
    <ul className="saved-values" aria-label="Values to expect">
      {values.map(({ path, excerpt }) => {
        const pattern = picks.get(path);
        return (
          <li key={path}>
            <div className="row">
              <label className="check mono grow" title={spellOut(`${path}: ${excerpt}`)}>
                <input
                  type="checkbox"
                  aria-label={path}
                  checked={picks.has(path)}
                  onChange={({ target }) => (target.checked ? set(path) : drop(path))}
                />
                <span>
                  <Visible text={path.replace(/^\.result(?=\.)/, '')} />
                </span>
                <span className="muted clip grow">
                  <Visible text={excerpt} />
                </span>
              </label>
              {picks.has(path) && (
                <button
                  type="button"
                  className="link"
                  onClick={() => set(path, pattern === undefined ? '' : undefined)}
                >
                  {pattern === undefined ? 'Use a pattern' : 'Use the value'}
                </button>
              )}
            </div>
            {pattern !== undefined && (
              <input
                className="input mono"
                aria-label={`Pattern for ${path}`}
                placeholder="A regular expression, such as ^Order \d+"
                spellCheck={false}
                autoFocus
                required
                value={pattern}
                onChange={(event) => set(path, event.target.value)}
              />
            )}
          </li>
        );
      })}
      {moreValues && <li className="small muted">These are the first values. Edit the saved call to expect others.</li>}
    </ul>
  );
}
