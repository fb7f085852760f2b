import { formatCount } from '@wirebench/wire';
import type { KeyboardEvent } from 'react';
import { MAX_MATCHES, MAX_QUERY } from './find.ts';
import type { Find } from './useFind.ts';

function tally({ matches, index, done }: Find): string {
  if (matches.length === 0) return done ? 'No matches' : 'Searching…';
  const more = !done || matches.length === MAX_MATCHES ? '+' : '';
  return `${formatCount(index + 1)} of ${formatCount(matches.length)}${more}`;
}

export function FindBar({ find, label }: { find: Find; label: string }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    find.step(event.shiftKey ? -1 : 1);
  }
  const none = find.matches.length === 0;
  return (
    <div className="viewer-find">
      <input
        type="search"
        aria-label={`Find in ${label}`}
        placeholder="Find"
        spellCheck={false}
        maxLength={MAX_QUERY}
        value={find.query}
        onChange={(event) => find.search(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {find.query && (
        <>
          <output className="muted">{tally(find)}</output>
          <button
            type="button"
            aria-label="Previous match"
            title="Shift Enter"
            disabled={none}
            onClick={() => find.step(-1)}
          >
            ↑
          </button>
          <button type="button" aria-label="Next match" title="Enter" disabled={none} onClick={() => find.step(1)}>
            ↓
          </button>
        </>
      )}
    </div>
  );
}
