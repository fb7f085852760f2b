import { formatCount } from '@wirebench/wire';
import { useState } from 'react';
import { useServerId } from '../source/hooks.ts';
import { Check } from '../ui/Check.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { useChoices, useShareQuery } from './choices.ts';

const WORTH_A_SEARCH = 8;

export function SharedCalls({ through, showRow }: { through: number; showRow?: (row: number) => void }) {
  const { choices, choose } = useChoices(useServerId());
  const [search, setSearch] = useState('');
  const { data, isPlaceholderData } = useShareQuery('shareCalls', { through, search });
  if (!data) return null;
  const { calls, total } = data;
  return (
    <div className="stack">
      <h3>
        Calls <span className="muted small">Clear one to drop it, with its rounds, progress and HTTP requests.</span>
      </h3>
      {(total > WORTH_A_SEARCH || search !== '') && (
        <input
          type="search"
          className="input"
          aria-label="Find a call"
          placeholder="Find a call by its name or number"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {total === 0 && <p className="muted">{search === '' ? 'None was made.' : 'None has that name.'}</p>}
      {total > calls.length && (
        <p className="muted small">
          The latest {calls.length} of {formatCount(total)}.
        </p>
      )}
      <ul className="share-list">
        {calls.map(({ seq, title, detail, branch, dropped }) => {
          const chosen = choices.drop.includes(seq);
          const withAnother = dropped && !chosen && !isPlaceholderData;
          return (
            <li key={seq} className="row">
              <Check checked={!chosen && !withAnother} onChange={(on) => choose('drop', seq, !on)}>
                <span className="mono clip">
                  <Visible text={title} />
                </span>
              </Check>
              {branch && <span className="badge">branch</span>}
              {withAnother && <span className="badge">dropped with its call</span>}
              <code className="muted clip grow">
                <Visible text={detail} />
              </code>
              {showRow && (
                <button type="button" className="link" aria-label={`Show event ${seq}`} onClick={() => showRow(seq)}>
                  #{seq}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
