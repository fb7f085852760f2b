import { placeOf, type Row } from './folds/row.ts';
import { isOpeningMethod } from './protocol.ts';

/** Room for what a server prints, and for its restart, between the requests that open a connection. */
const NEARBY_ROWS = 200;

const opens = ({ kind, method = '', call }: Row) => kind === 'request' && isOpeningMethod(method) && call === undefined;

/**
 * Whether this request came to nothing, as expected, on the way to an `initialize` that did not fail. That is a legacy
 * server's `server/discover`, and the first `initialize` if the server then needed HTTP+SSE or a new process.
 * The error page that came with such a refusal counts with it.
 */
export function isEraProbe(inOrder: readonly Row[], row: Row): boolean {
  const isPage = row.kind === 'malformed' && row.from === 'server' && row.http !== undefined;
  if (!isPage && (row.tone !== 'bad' || !opens(row))) return false;
  const place = placeOf(inOrder, row.seq);
  const previous = inOrder.slice(Math.max(0, place - NEARBY_ROWS), place).findLast(opens);
  if (isPage) return previous !== undefined && previous.http === row.http && isEraProbe(inOrder, previous);
  const next = inOrder.slice(place + 1, place + NEARBY_ROWS).find(opens);
  if (next?.method !== 'initialize') return false;
  if (row.method === 'server/discover') return next.tone !== 'bad' || isEraProbe(inOrder, next);
  return next.tone !== 'bad' && previous?.method === 'server/discover' && previous.tone === 'bad';
}
