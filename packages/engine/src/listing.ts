import { type JsonObject, LISTS, type ListKind, listPastLimit, objectText, repeatedCursor } from '@wirebench/wire';
import type { Connection } from './connection.ts';
import type { Outcome } from './pending.ts';

export interface Pages {
  /** The text of each reply that brought a page. */
  pages: string[];
  /** The error or failure that ended the listing early. */
  stoppedBy?: Outcome;
  /** A cursor came a second time, so the last page may be a repeat too. */
  repeated?: boolean;
}

/** Follows the cursors to the end, or until `enough` says that what was looked for has come. */
export async function listAll(
  connection: Connection,
  kind: ListKind,
  enough?: (page: JsonObject) => boolean,
  timeoutMs?: number,
): Promise<Pages> {
  const { method } = LISTS[kind];
  const pages: string[] = [];
  const seen = new Set<string>();
  let chars = 0;
  for (let params: string | undefined; ; ) {
    const outcome = await connection.request(method, params, { auto: true, timeoutMs }).outcome;
    if (outcome.kind === 'failure' || outcome.message.kind === 'error') return { pages, stoppedBy: outcome };
    pages.push(outcome.text);
    const cursor = outcome.message.result.nextCursor;
    if (typeof cursor !== 'string' || enough?.(outcome.message.result)) return { pages };
    const repeated = seen.has(cursor);
    const message = repeated
      ? repeatedCursor(method, cursor)
      : listPastLimit(method, pages.length, (chars += outcome.text.length));
    if (message) {
      const failure = { kind: 'limit', message } as const;
      connection.recorder.record({ type: 'failure', ...failure });
      return repeated ? { pages, repeated } : { pages, stoppedBy: { kind: 'failure', failure } };
    }
    seen.add(cursor);
    params = objectText([['cursor', JSON.stringify(cursor)]]);
  }
}
