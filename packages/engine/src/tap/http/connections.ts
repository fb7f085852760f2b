import { asObject, BoundedMap, eraOf, META, type Message, textAt } from '@wirebench/wire';
import type { Read } from '../../transports/transport.ts';
import { fingerprint } from '../fingerprint.ts';
import type { Witness } from '../witness.ts';

const MOST_ALIKE = 32;
const IDS_KEPT = 256;

/** A client that HTTP does not name, with the ids that it has used lately. */
interface Unnamed {
  conn: number;
  used: BoundedMap<string, true>;
}

/**
 * Sorts HTTP requests into connections, so that the ids of different clients are never confused. A session names
 * its own. Without one, look-alike clients are told apart as soon as they do what one client could not.
 */
export class Connections {
  private last = 0;
  private readonly named = new BoundedMap<string, number>(10_000);
  private readonly unnamed = new BoundedMap<string, Unnamed[]>(100);

  constructor(private readonly witness: Witness) {}

  open(): number {
    return ++this.last;
  }

  /** `name` is a session's id, or the URL that an HTTP+SSE stream takes its posts at. */
  bind(name: string, conn: number): void {
    this.named.set(fingerprint(name), conn);
  }

  find(name: string): number | undefined {
    return this.named.get(fingerprint(name));
  }

  /** A session that began before the tap is a connection like any other. */
  ofSession(id: string): number {
    const conn = this.find(id) ?? this.open();
    this.bind(id, conn);
    return conn;
  }

  /** The connection that a request with no frame and no session most likely belongs to. */
  latestOf(agent: string): number | undefined {
    return this.unnamed.get(lookOf(agent))?.[0]?.conn;
  }

  ofFrame(agent: string, { text, message }: Read): number {
    const meta = 'method' in message ? asObject(message.params._meta) : {};
    const look = lookOf(agent, meta[META.clientInfo]);
    const alike = this.unnamed.get(look) ?? [];
    const revision = meta[META.revision];
    const mark = typeof revision === 'string' && eraOf(revision) === 'modern' ? undefined : onceOnly(message);
    const fits = ({ conn, used }: Unnamed): boolean => {
      if (mark !== undefined) return !used.has(mark);
      if (message.kind === 'request') return !this.waits(conn, 'client', message.id);
      if (message.kind === 'notification') return this.waits(conn, 'client', textAt(text, ['params', 'requestId']));
      return this.waits(conn, 'server', message.id);
    };
    const begins = message.kind === 'request' && message.method === 'initialize';
    let client = begins ? undefined : (alike.find(fits) ?? (message.kind === 'request' ? undefined : alike[0]));
    if (!client) {
      client = { conn: this.open(), used: new BoundedMap(IDS_KEPT) };
      this.unnamed.set(look, [client, ...alike].slice(0, MOST_ALIKE));
    }
    if (mark !== undefined) client.used.set(mark, true);
    return client.conn;
  }

  private waits(conn: number, from: 'client' | 'server', id = ''): boolean {
    const request = this.witness.request(conn, from, id);
    return request !== undefined && !request.failed;
  }
}

const lookOf = (agent: string, clientInfo?: unknown) => fingerprint(`${agent} ${JSON.stringify(clientInfo)}`);

/** What a legacy client sends only once. A modern one may use an id again when its reply has come. */
function onceOnly(message: Message): string | undefined {
  if (message.kind === 'request') return fingerprint(message.id);
  return message.kind === 'notification' && message.method === 'notifications/initialized' ? message.method : undefined;
}
