// Where half-written answers are stored, and when they go.
import type { Answers, ServerState } from '@wirebench/wire';
import { forget } from '../ui/useStored.ts';

/** How a round's retry is to be sent, as far as the person has got. */
export interface RetryWork {
  given?: Answers;
  fresh?: boolean;
  url?: string;
  /** The JSON text of `requestState`, while it is being edited. */
  state?: string;
  /** The params of a retry that is being held. */
  held?: string;
}

export const workPlace = (server: string, asked: number, fork: boolean) =>
  `answer.${server}.${asked}.${fork ? 'fork' : 'first'}.`;

/** An answer may be private, so none is kept once its question no longer waits or its server is closed. */
export function forgetAbandonedWork(all: ServerState[]): void {
  const waiting = all.flatMap(({ id, waiting: rounds }) => rounds.map(({ asked }) => workPlace(id, asked, false)));
  forget((key) => {
    const [area, server, , branch] = key.split('.');
    if (area !== 'answer') return false;
    return branch === 'fork' ? !all.some(({ id }) => id === server) : !waiting.some((place) => key.startsWith(place));
  });
}
