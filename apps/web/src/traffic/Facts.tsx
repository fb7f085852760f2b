import type { Row } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';
import { clockTime } from './clockTime.ts';
import { showRow } from './showRow.ts';

function RowLink({ seq, children }: { seq?: number; children: string }) {
  if (!seq) return null;
  return (
    <button type="button" className="link" onClick={() => showRow(seq)}>
      {children}
    </button>
  );
}

/** What names a row, and where it leads. */
export function Facts({ row }: { row: Row }) {
  return (
    <>
      <span className="muted clip">
        <Visible text={row.id === undefined ? `at ${clockTime(row.t)} s` : `id ${row.id}`} />
      </span>
      {row.masked && (
        <span className="badge" title="Wirebench hid a secret here before recording it.">
          masked
        </span>
      )}
      {row.call && (
        <button
          type="button"
          className="link"
          onClick={() => select({ kind: undefined, item: undefined, run: row.call })}
        >
          Show result
        </button>
      )}
      <RowLink seq={row.forApp}>The app’s request</RowLink>
      <RowLink seq={row.forHost}>Who asked for it</RowLink>
      <RowLink seq={row.replays}>Original</RowLink>
      <RowLink seq={row.continues}>Previous round</RowLink>
    </>
  );
}
