import { formatCount } from '@wirebench/wire';
import { holdWords, wordsOf } from '../catalog/search.ts';
import { useServerId } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';
import { useSuite } from './useSuite.ts';
import { VerdictBadge } from './VerdictBadge.tsx';
import './saved.css';

/** The rest are found with the filter, or in the pane. */
const MOST = 50;

export const showSaved = (saved?: string) =>
  select({ kind: undefined, item: undefined, run: undefined, pane: 'saved', saved });

/** The saved calls, in the catalog. */
export function SavedList({ query }: { query: string }) {
  const { calls = [], running, problem } = useSuite(useServerId()).data ?? {};
  const open = useSelection(({ pane }) => pane === 'saved');
  const chosen = useSelection(({ saved }) => saved);
  const words = wordsOf(query);
  const found = calls.filter(({ name, subject }) => holdWords([name, subject], words));
  return (
    <div className="saved-list" role="group" aria-label="Saved calls">
      <button
        type="button"
        className="catalog-overview row"
        aria-current={open && chosen === undefined}
        onClick={() => showSaved()}
      >
        Saved calls{calls.length > 0 && ` · ${formatCount(calls.length)}`}
        {problem && <span className="badge bad push">unreadable</span>}
      </button>
      <ul>
        {found.slice(0, MOST).map((call) => (
          <li key={call.name}>
            <button
              type="button"
              className="catalog-overview row"
              aria-current={open && chosen === call.name}
              onClick={() => showSaved(call.name)}
            >
              <span className="clip grow">
                <Visible text={call.name} />
              </span>{' '}
              <VerdictBadge call={call} running={running} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
