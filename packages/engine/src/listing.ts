import { LIMITS, LISTS, type ListKind, objectText, repeatedCursor, tooManyPages } from '@wirebench/wire';
import type { Connection, Outcome } from './connection.ts';

export interface Pages {
  /** The text of each reply that brought a page. */
  pages: string[];
  /** The error or failure that ended the listing early. */
  stoppedBy?: Outcome;
  /** Why Wirebench stopped following cursors. */
  problem?: string;
}

export async function listAll(connection: Connection, kind: ListKind): Promise<Pages> {
  const { method } = LISTS[kind];
  const pages: string[] = [];
  const seen = new Set<string>();
  for (let params: string | undefined; ; ) {
    const outcome = await connection.request(method, params, { auto: true }).outcome;
    if (outcome.kind === 'failure' || outcome.message.kind === 'error') return { pages, stoppedBy: outcome };
    pages.push(outcome.text);
    const cursor = outcome.message.result.nextCursor;
    if (typeof cursor !== 'string') return { pages };
    if (seen.has(cursor) || pages.length >= LIMITS.listPages) {
      const problem = seen.has(cursor) ? repeatedCursor(method, cursor) : tooManyPages(method);
      connection.recorder.record({ type: 'failure', kind: 'limit', message: problem });
      return { pages, problem };
    }
    seen.add(cursor);
    params = objectText([['cursor', JSON.stringify(cursor)]]);
  }
}
