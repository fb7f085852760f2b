import type { TapState } from '../api/tap.ts';
import { asObject, asString, type JsonObject } from '../json/values.ts';
import { META } from '../protocol.ts';
import type { Step } from './exchanges.ts';
import { describeExit, preview } from './row-text.ts';

const MOST_DECLARED = 16;
const LONGEST_CAPABILITIES = 10_000;

/** What a client said of itself, first in the frame `seq`. */
export interface Declaration {
  seq: number;
  name?: string;
  version?: string;
  revision?: string;
  /** Absent if it is too large to keep; the frame has it. */
  capabilities?: JsonObject;
}

const short = (value: unknown) => (typeof value === 'string' ? preview(value) : undefined);

/** The client's side of a recording, which matters where that client is a tapped host. */
export class Hosts {
  /** Each different declaration, in `initialize` or in a request's `_meta`. */
  readonly declared: Declaration[] = [];
  /** The names in the environment that the host gave the server. */
  variables?: string[];
  private exit?: string;
  private version = 0;
  private readonly known = new Set<string>();
  private readonly held = new Set<number>();

  get state(): Omit<TapState, 'url'> {
    const names = new Set(this.declared.flatMap(({ name }) => name?.slice(0, 40) || []));
    const [first, second] = names;
    const host = names.size > 2 ? `${first} and ${names.size - 1} more` : second ? `${first}, ${second}` : first;
    return { host, exit: this.exit, held: this.held.size, version: this.version };
  }

  push({ event, message }: Step): void {
    if (event.type === 'held' || event.type === 'released' || event.type === 'note') this.version++;
    if (event.type === 'spawn') this.variables = event.variables;
    else if (event.type === 'exit') this.exit = describeExit(event.code, event.signal);
    else if (event.type === 'held' && event.ms === undefined) this.held.add(event.seq);
    else if (event.type === 'released') this.held.delete(event.held);
    if (event.type !== 'frame' || event.from !== 'client' || event.exact || message?.kind !== 'request') return;
    const { params } = message;
    const meta = asObject(params._meta);
    if (message.method === 'initialize')
      this.declare(event.seq, params.clientInfo, params.protocolVersion, params.capabilities);
    else if (meta[META.revision] !== undefined)
      this.declare(event.seq, meta[META.clientInfo], meta[META.revision], meta[META.capabilities]);
  }

  private declare(seq: number, info: unknown, revision: unknown, capabilities: unknown): void {
    if (this.declared.length === MOST_DECLARED) return;
    const { name, title, version } = asObject(info);
    const text = JSON.stringify(asObject(capabilities));
    const kept = text.length <= LONGEST_CAPABILITIES;
    const who = { name: short(asString(title) || name), version: short(version), revision: short(revision) };
    const key = JSON.stringify(who) + (kept ? text : '');
    if (this.known.has(key)) return;
    this.known.add(key);
    this.declared.push({ seq, ...who, capabilities: kept ? asObject(capabilities) : undefined });
  }
}
