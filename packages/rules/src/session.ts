// What is known of one connection, learnt from its frames alone where no `ready` event says more.
import {
  asObject,
  asString,
  ById,
  type EventOf,
  type Exchange,
  type Frame,
  type Header,
  headerIn,
  isModernCode,
  isObject,
  isOpeningMethod,
  type JsonObject,
  LEGACY_REVISIONS,
  META,
  MODERN_REVISION,
  oncePer,
  probeNameIn,
  type Reply,
  type Side,
} from '@wirebench/wire';
import { LAST_LEGACY } from './rule.ts';

/** A request that has had no reply before this step. Steps may be pushed late, so `exchange.reply` may tell of the future. */
export interface Asked {
  exchange: Exchange;
  t: number;
  /** The request before it from the same side that had its id. */
  namesake?: Exchange;
  params: JsonObject;
  meta: JsonObject;
  revision: string;
  deliberate: boolean;
  probe?: string;
  /** It broke a MUST, so its reply need not be the usual one. */
  faulty: boolean;
  /** Wirebench has stopped waiting for it. */
  failed?: true;
  /** When its sender cancelled it. */
  cancelledAt?: number;
}

/** One HTTP request, and its response as far as that has come. */
export interface Trip {
  request: EventOf<'http-request'>;
  response?: EventOf<'http-response'>;
  /** What its body was, if that was MCP. */
  carried?: { deliberate: boolean; what: string; asked?: Asked };
}

export const headerOf = (holder: { headers: Header[] } | undefined, name: string): string | undefined =>
  holder && headerIn(holder.headers, name);

export const isStream = (trip: Trip): boolean =>
  /^text\/event-stream/i.test(headerOf(trip.response, 'content-type') ?? '');

const legacyRevision = (named: unknown) => LEGACY_REVISIONS.find((each) => each === named) ?? LAST_LEGACY;

const noneSent = () => ({ client: new ById<Exchange>(), server: new ById<Exchange>() });

export class Session {
  /** Until `settled`, a guess. */
  revision: string = LAST_LEGACY;
  /** Whether the server has shown which era it speaks. */
  settled = false;
  /** Whether this is the deprecated HTTP+SSE transport. */
  sse = false;
  /** What each side has declared. A modern client declares its own on each request instead. */
  readonly capabilities: Partial<Record<Side, JsonObject>> = {};
  /** By the `seq` of the request. */
  readonly open = new Map<number, Asked>();
  /** Each side's requests since the handshake, by id. */
  sent = noneSent();
  /** How many broken frames of each side may yet be met with an error that names no request. */
  readonly provocations = { client: 0, server: 0 };
  private fixed = false;

  ready(revision: string): void {
    this.revision = revision === MODERN_REVISION ? revision : legacyRevision(revision);
    this.settled = this.fixed = true;
  }

  ask(frame: Frame, exchange: Exchange, params: JsonObject): Asked {
    const meta = asObject(params._meta);
    const deliberate = isDeliberate(frame);
    const { method, from } = exchange;
    const named = from === 'client' ? meta[META.revision] : undefined;
    let { revision } = this;
    if (method === 'initialize' && !(deliberate && this.settled)) {
      revision = legacyRevision(params.protocolVersion);
      if (!deliberate) this.capabilities.client = asObject(params.capabilities);
    } else if (!this.settled && named !== undefined) revision = MODERN_REVISION;
    if (!this.settled && method !== 'server/discover') this.revision = revision;
    const probe = probeNameIn(frame);
    const faulty = named !== undefined && named !== revision && method !== 'initialize';
    if (method === 'initialize') this.sent = noneSent();
    const namesake = this.sent[from].get(exchange.id);
    this.sent[from].set(exchange.id, exchange);
    const asked = { exchange, t: frame.t, namesake, params, meta, revision, deliberate, probe, faulty };
    this.open.set(exchange.seq, asked);
    return asked;
  }

  /** Learns from a reply, and gives the revision that it is written in. */
  answer(asked: Asked, reply: Reply): string {
    const { method, from, seq } = asked.exchange;
    this.open.delete(seq);
    if (from === 'server' || (asked.deliberate && this.settled)) return asked.revision;
    if (reply.kind === 'error') {
      const modern = (this.settled && this.revision === MODERN_REVISION) || isModernCode(reply.error.code);
      return asked.revision === MODERN_REVISION && !modern ? LAST_LEGACY : asked.revision;
    }
    const { result } = reply;
    // Some legacy servers give an empty result to any method.
    if (method === 'server/discover' && result.supportedVersions === undefined && result.resultType === undefined)
      return this.revision;
    const revision = method === 'initialize' ? legacyRevision(result.protocolVersion) : asked.revision;
    const opening = isOpeningMethod(method);
    if (!this.fixed && (opening || !this.settled)) [this.revision, this.settled] = [revision, true];
    if (opening && revision === this.revision)
      this.capabilities.server = isObject(result.capabilities) ? result.capabilities : undefined;
    return revision;
  }

  /** Whether a refusal of this request, or silence, only tells which era the server speaks. */
  detects({ exchange: { method } }: Asked): boolean {
    return !this.settled || isOpeningMethod(method);
  }

  /** The client's capabilities for the server's handling of a request, if they are known. */
  clientCapabilities(asked: Asked | undefined): JsonObject | undefined {
    if (this.revision !== MODERN_REVISION) return this.capabilities.client;
    return asked?.exchange.from === 'client' ? asObject(asked.meta[META.capabilities]) : undefined;
  }

  /** Whether its sender still waits for the reply to a request. */
  awaits({ seq }: Exchange): boolean {
    const asked = this.open.get(seq);
    return asked !== undefined && !asked.failed && asked.cancelledAt === undefined;
  }
}

export const isDeliberate = ({ exact, experiment }: Frame): boolean => exact === true || experiment !== undefined;

/** State that a watcher keeps for each connection. */
export const perSession = <T>(make: (session: Session) => T): ((session: Session) => T) => oncePer(make);

/** Whether something is declared at this path of capabilities. */
export const declares = (capabilities: unknown, ...path: string[]): boolean =>
  Boolean(path.reduce((value, key) => asObject(value)[key], capabilities));

export const cursorOf = (asked: Asked | undefined): string | undefined => asString(asked?.params.cursor);
