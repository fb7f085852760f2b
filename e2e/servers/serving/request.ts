// What the test servers share. Frames are written as text and with no SDK, so that nothing tidies them.
import { asObject, asString, type JsonObject, META, type Message, readMessage } from '@wirebench/wire';
import type { Channel, Receive } from './channels.ts';

export const UNCACHED = { ttlMs: 0, cacheScope: 'private' };

/** By the id of each pushed request. */
const waiting = new Map<string, (reply: string) => void>();

/** A request from the client, with the ways to answer it. */
export class Request {
  readonly id: string;
  readonly method: string;
  readonly params: JsonObject;
  readonly name: string;
  readonly args: JsonObject;
  readonly meta: JsonObject;
  readonly modern: boolean;

  constructor(
    readonly text: string,
    { id, method, params }: Extract<Message, { kind: 'request' }>,
    readonly channel: Channel,
  ) {
    this.id = id;
    this.method = method;
    this.params = params;
    this.name = asString(params.name) ?? '';
    this.args = asObject(params.arguments);
    this.meta = asObject(params._meta);
    this.modern = META.revision in this.meta;
  }

  send(text: string): void {
    this.channel.write(this.channel.wrapping.join(text));
  }

  /** The last frame, from the text of its members. */
  frame(members: string): void {
    this.send(`{"jsonrpc":"2.0",${members}}`);
    this.channel.end();
  }

  /** With no result, the method is not found. */
  result(result: object | string | undefined): void {
    if (result === undefined) return this.unknown();
    this.frame(`"id":${this.id},"result":${typeof result === 'string' ? result : JSON.stringify(result)}`);
  }

  /** A result with a `resultType`, which is `complete` unless it has its own. */
  typed(result: object): void {
    this.result({ resultType: 'complete', ...result });
  }

  error(code: number, message: string, data?: object): void {
    this.frame(`"id":${this.id},"error":${JSON.stringify({ code, message, data })}`);
  }

  unknown(): void {
    this.error(-32601, 'Method not found');
  }

  say(text: string): void {
    this.result(saying(text));
  }

  notify(method: string, params?: object): void {
    this.send(JSON.stringify({ jsonrpc: '2.0', method, params }));
  }

  progress(progress: number, message?: string, total?: number): void {
    this.notify('notifications/progress', { progressToken: this.meta.progressToken, progress, total, message });
  }

  /** Pushes a request, and gives the client's reply. By default it takes the same id, as either side may. */
  ask(request: object | string, id = this.id): Promise<string> {
    const json = typeof request === 'string' ? request : JSON.stringify(request);
    this.channel.push(`{"jsonrpc":"2.0","id":${id},${json.slice(1)}`);
    return new Promise((resolve) => waiting.set(id, resolve));
  }
}

export const saying = (text: string) => ({ content: [{ type: 'text', text }] });

/** Gives each request to `handle`, each reply to whoever asked, and any other frame to `heard`. */
export const requests =
  (handle: (request: Request) => unknown, heard?: (text: string, message: Message) => void): Receive =>
  (text, channel) => {
    const message = readMessage(text);
    if (message.kind === 'request') return handle(new Request(text, message, channel));
    if (message.kind === 'result' || message.kind === 'error') waiting.get(message.id)?.(text);
    else heard?.(text, message);
    return channel.refuse(202, '');
  };
