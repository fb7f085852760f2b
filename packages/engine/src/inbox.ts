import type { Answers, AskedBy, Call, Question, RetryOptions, Waiting } from '@wirebench/wire';
import type { Connection } from './connection.ts';
import { Refusal } from './refusal.ts';

/** A round that waits for the person. */
export interface OpenRound extends Waiting {
  by: AskedBy;
  /** Unmasked. */
  questions: Question[];
  connection: Connection;
  /** Sends the answers on. If it throws, the round still waits. */
  answer(answers: Answers, retry: RetryOptions): void | Promise<void>;
  /** Ends the wait without the person's answer. With `tell`, a server that pushed the question hears so. */
  drop(message: string, tell: boolean): void;
}

/** The rounds that wait for the person. Each is answered once, whoever is looking. */
export class Inbox {
  private readonly open = new Map<number, OpenRound>();
  private readonly claimed = new Set<number>();

  constructor(private readonly onRound: (round: OpenRound) => void) {}

  get rounds(): OpenRound[] {
    return [...this.open.values()];
  }

  add(round: OpenRound): void {
    this.open.set(round.asked, round);
    this.onRound(round);
  }

  has(asked: number): boolean {
    return this.open.has(asked);
  }

  async answer(asked: number, answers: Answers, retry: RetryOptions = {}): Promise<void> {
    const round = this.open.get(asked);
    if (!round || this.claimed.has(asked))
      throw new Refusal('This question is no longer waiting: it has been answered, or its call has ended.');
    this.claimed.add(asked);
    try {
      await round.answer(answers, retry);
      this.open.delete(asked);
    } finally {
      this.claimed.delete(asked);
    }
  }

  /** Follows the fold, which may have passed a pushed question on to another call. */
  reassign(ownerOf: (asked: number) => Call | undefined): void {
    for (const round of this.open.values()) {
      const owner = ownerOf(round.asked);
      if (owner) Object.assign(round, { call: owner.seq, method: owner.method, name: owner.name });
    }
  }

  drop(which: (round: OpenRound) => boolean, message: string, tell = false): void {
    for (const round of this.rounds.filter(which)) {
      this.open.delete(round.asked);
      // The answer to a pushed question is on the wire as soon as it is claimed.
      if (round.by !== 'push' || !this.claimed.has(round.asked)) round.drop(message, tell);
    }
  }
}
