import { type Client, Refusal, requireSwitchedOn } from '@wirebench/engine';
import {
  type AppParty,
  asObject,
  asString,
  isVisibleTo,
  type JsonObject,
  ownParams,
  parseJson,
  RELAYED_METHODS,
  readMessage,
} from '@wirebench/wire';
import type { Sandbox } from './sandbox.ts';

/** One showing of an app. It holds the one client that the app can reach. */
export class AppRun {
  /** The call that was made for each of the app's open requests, by id. */
  private readonly calls = new Map<string, number>();

  constructor(
    readonly client: Client,
    private readonly run: number,
    private readonly call: number,
    readonly sandbox: Sandbox,
  ) {}

  record(by: AppParty, text: string): { seq: number; masked?: string } {
    const message = by === 'host' && this.calls.size > 0 ? readMessage(text) : undefined;
    const answered = message?.kind === 'result' || message?.kind === 'error' ? message.id : '';
    // A reply repeats the result of the app's own call, and so belongs to that call.
    const request = this.calls.get(answered) ?? this.call;
    this.calls.delete(answered);
    const { event } = this.client.recorder.record({ type: 'app', run: this.run, request, by, text });
    return { seq: event.seq, masked: event.masked && event.type === 'app' ? event.text : undefined };
  }

  /** What is sent is the recorded request, so nothing reaches the server that the traffic does not show. */
  relay(asked: number, agreed: boolean): number | 'destructive' {
    const { recorder, calls } = this.client;
    requireSwitchedOn(this.client.settings, 'apps');
    const event = recorder.read(asked);
    const own = event.type === 'app' && event.run === this.run && event.by === 'app';
    const text = own ? (event.masked ? recorder.masker.restore(event.text) : event.text) : '';
    const message = readMessage(text);
    if (message.kind !== 'request' || !RELAYED_METHODS.includes(message.method))
      throw new Refusal(`An app can ask its server only for ${RELAYED_METHODS.join(', ')}.`);
    if (message.method === 'tools/call' && this.tool(message.params).destructiveHint === true && !agreed)
      return 'destructive';
    const { seq } = calls.start(message.method, ownParams(text), { forApp: asked });
    this.calls.set(message.id, seq);
    return seq;
  }

  ended(reason: string): void {
    this.client.recorder.record({ type: 'app-closed', run: this.run, text: reason });
  }

  /** The annotations of a tool that the app may call. */
  private tool(params: JsonObject): JsonObject {
    const name = asString(params.name) ?? '';
    const tool = parseJson(this.client.toolDefinition(name));
    const quoted = JSON.stringify(name.slice(0, 200));
    if (asObject(tool).name !== name) throw new Refusal(`This app’s server lists no tool ${quoted}.`);
    if (!isVisibleTo('app', tool))
      throw new Refusal(`The tool ${quoted} is not for apps: its _meta.ui.visibility does not include "app".`);
    return asObject(asObject(tool).annotations);
  }
}
