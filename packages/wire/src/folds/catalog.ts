import { asObject, asString, type JsonObject } from '../json/values.ts';
import { readableText } from '../payload.ts';
import { declaresList, LIST_KINDS, type ListKind, listKindOf, META, perList } from '../protocol.ts';
import { CatalogList, type Listing } from './catalog-list.ts';
import type { Exchange, Step } from './exchanges.ts';

export type { Item } from './catalog-item.ts';
export { type Listing, listPastLimit, repeatedCursor } from './catalog-list.ts';

/** From the reply to `server/discover` or `initialize`. */
export interface Identity {
  reply: number;
  info: JsonObject;
  capabilities: JsonObject;
  instructions?: string;
  supportedVersions?: unknown;
  ttlMs?: unknown;
  cacheScope?: unknown;
}

/** The server's identity and its latest listing of each kind. */
export class Catalog {
  identity?: Identity;
  /** The name in a modern server's results, which is all there is if its host never sent `server/discover`. */
  signedAs?: string;
  /** How often the server has said that a resource changed, by URI. */
  readonly updates = new Map<string, number>();
  version = 0;
  /** The connection that was last asked for a list: the current one, and never a fresh one beside it. */
  listedOn = 0;
  /** The connections that were opened beside the current one, for a retry or a probe. */
  private readonly fresh = new Set<number>();
  private readonly lists = perList((kind) => new CatalogList(kind));

  get listings(): Record<ListKind, Listing> {
    return perList((kind) => this.lists[kind].listing);
  }

  /** An item's definition, as sent. */
  definition(kind: ListKind, key: string): string | undefined {
    return this.lists[kind].definition(key);
  }

  push({ event, message, exchange }: Step): void {
    if (event.type === 'frame' && event.fresh) this.fresh.add(event.conn);
    const heard = event.type === 'frame' && event.from === 'server';
    if (heard && message?.kind === 'notification' && message.method === 'notifications/resources/updated') {
      const uri = asString(message.params.uri) ?? '';
      this.updates.set(uri, (this.updates.get(uri) ?? 0) + 1);
    }
    if (heard && message?.kind === 'result')
      this.signedAs ??= asString(asObject(asObject(message.result._meta)[META.serverInfo]).name);
    // The person's own requests may ask for any page, or be wrong on purpose. A late reply is out of date.
    if (!exchange?.auto || (heard && exchange.failure)) return;
    const kind = listKindOf(exchange.method);
    if (!kind) {
      if (message?.kind === 'result' && !this.fresh.has(exchange.conn))
        this.identify(exchange, event.seq, message.result);
      return;
    }
    const list = this.lists[kind];
    if (message?.kind === 'request') this.listedOn = list.askedOn = exchange.conn;
    if (message?.kind === 'request' || message?.kind === 'notification') return;
    if (heard && (message?.kind === 'result' || message?.kind === 'error'))
      list.page(exchange, message, readableText(event));
    else list.failed(exchange);
    // A list that an earlier connection had is gone if the server no longer declares it. A host need not ask for all.
    for (const other of LIST_KINDS) {
      const declared = declaresList(this.identity?.capabilities ?? {}, other);
      if (!declared && (this.lists[other].askedOn ?? Infinity) < exchange.conn) this.lists[other].withdraw();
    }
    this.version++;
  }

  private identify({ method }: Exchange, reply: number, result: JsonObject): void {
    if (method !== 'initialize' && !(method === 'server/discover' && result.supportedVersions)) return;
    const { supportedVersions, ttlMs, cacheScope } = result;
    const info = asObject(asObject(result._meta)[META.serverInfo] ?? result.serverInfo);
    this.identity = {
      reply,
      info,
      capabilities: asObject(result.capabilities),
      instructions: asString(result.instructions),
      supportedVersions,
      ttlMs,
      cacheScope,
    };
    this.version++;
  }
}
