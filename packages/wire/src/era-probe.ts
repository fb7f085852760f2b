import { placeOf, type Row } from './folds/row.ts';
import { isOpeningMethod } from './protocol.ts';

/** Room for what a server prints, and for its restart, between the probe and `initialize`. */
const NEARBY_ROWS = 200;

/**
 * Whether this is the `server/discover` by which a client found a server to be of the legacy era: it came to nothing,
 * as expected, and `initialize` then did not fail. `rows` are in order.
 */
export function isEraProbe(rows: readonly Row[], { method, tone, call, seq }: Row): boolean {
  if (method !== 'server/discover' || tone !== 'bad' || call !== undefined) return false;
  const after = placeOf(rows, seq) + 1;
  const next = rows.slice(after, after + NEARBY_ROWS).find((row) => row.method && isOpeningMethod(row.method));
  return next?.method === 'initialize' && next.tone !== 'bad';
}
