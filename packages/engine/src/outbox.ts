// The sending half of a connection: writes frames, records them, and sees that those without a reply are taken.
import {
  batchMembers,
  type Header,
  LIMITS,
  type Links,
  type Message,
  nestsDeeperThan,
  objectText,
  oneLineJson,
} from '@wirebench/wire';
import { within } from './deadline.ts';
import type { Dialect } from './eras.ts';
import type { Pending } from './pending.ts';
import type { Recorder } from './recording/recorder.ts';
import { Refusal } from './refusal.ts';
import type { Outgoing, Transport, Trouble } from './transports/transport.ts';

/** A frame that expects no reply. */
export interface Posted {
  seq: number;
  /** Gives the reason if the server did not take it. */
  delivered: Promise<Trouble | undefined>;
}

interface Sender {
  readonly conn: number;
  readonly recorder: Recorder;
  /** It changes during the handshake. */
  readonly dialect: Dialect;
}

const LAST_WORDS_MS = 1000;
const OPENING = new Map<string, Outgoing['opening']>([
  ['initialize', 'initialize'],
  ['notifications/initialized', 'initialized'],
]);

/** One JSON-RPC frame from the JSON text of its members. */
export const frameText = (members: Record<string, string | undefined>) =>
  oneLineJson(objectText(Object.entries({ jsonrpc: '"2.0"', ...members })));

export function withinLimits(text: string): string {
  if (!nestsDeeperThan(text, LIMITS.jsonDepth)) return text;
  throw new Refusal('Nothing was sent: the frame would be nested deeper than the limit of 1,000 levels.');
}

export class Outbox {
  private readonly deliveries = new Set<Promise<unknown>>();

  constructor(
    private readonly sender: Sender,
    private readonly pending: Pending,
    readonly transport: Transport,
  ) {}

  write(text: string, message: Message, links: Links, parts: Pick<Outgoing, 'overrides' | 'settled' | 'ended'>) {
    const { sender, pending } = this;
    const frame: Outgoing = {
      ...parts,
      text,
      opening: 'method' in message ? OPENING.get(message.method) : undefined,
      resumable: sender.dialect.era === 'legacy',
      repeatable: links.auto === true,
      headers: () => sender.dialect.headers(text, message),
      record: (http) => void (frame.seq ??= this.record(text, message, { http, ...links })),
      wanted: () => pending.get(frame.seq ?? 0) !== undefined,
      heard: () => pending.heard(frame.seq ?? 0),
      arriving: (bytes) => pending.arriving(bytes, frame.seq ?? 0),
    };
    const abort = this.transport.send(frame);
    frame.record();
    return { seq: frame.seq ?? 0, abort };
  }

  post(text: string, message: Message, links: Links, overrides?: Header[]): Posted {
    let seq = 0;
    const delivered = new Promise<Trouble | undefined>((resolve) => {
      const ended = (end: Trouble) => {
        const refused = (end.httpStatus ?? 500) >= 300;
        if (refused && end.kind !== 'stopped')
          this.sender.recorder.record({ type: 'failure', kind: end.kind, message: end.message });
        resolve(refused ? end : undefined);
      };
      const written = this.write(text, message, links, { overrides, settled: Promise.resolve(), ended });
      seq = written.seq;
      if (!written.abort) resolve(undefined);
    });
    this.deliveries.add(delivered);
    void delivered.then(() => this.deliveries.delete(delivered));
    return { seq, delivered };
  }

  async close(): Promise<void> {
    // A cancellation that is still on its way would be cut off.
    if (this.deliveries.size > 0) await within(LAST_WORDS_MS, Promise.all(this.deliveries));
    await this.transport.close();
  }

  /** A batch is recorded as its frames, so that their replies are paired. Gives the first `seq`. */
  private record(text: string, message: Message, fields: Links & { http?: number }): number {
    const { recorder, conn } = this.sender;
    const frame = { type: 'frame', conn, from: 'client', ...fields } as const;
    const [first] = batchMembers(text, message)?.map((member, index, { length }) =>
      recorder.record({ ...frame, batch: [index, length], text: member }),
    ) ?? [recorder.record({ ...frame, text }, message)];
    return first?.event.seq ?? 0;
  }
}
