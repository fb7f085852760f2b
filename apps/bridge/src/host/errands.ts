// Takes a prompt, a resource or a proposed call to its server, and its result into the conversation.
import { type Client, type Outcome, Refusal } from '@wirebench/engine';
import {
  APP_OFFERS,
  type Entry,
  type Errand,
  FAILURE_WORDS,
  type Given,
  type HostStep,
  isErrand,
  isObject,
  jsonProblem,
  LIMITS,
  LISTS,
  messageOf,
  namedParams,
  nestsDeeperThan,
  oneLineJson,
  ownReplyOf,
  type ProposedCall,
  parseJson,
  storedFrame,
  textOfParts,
  unseenFrom,
} from '@wirebench/wire';
import type { Conversation } from './conversation.ts';
import { givenByApp, givenOf, givenText } from './given.ts';
import { excerpt } from './outline.ts';
import type { Route } from './toolbox.ts';

const RECENT_CALLS = 200;

export interface ErrandsHost {
  /** Undefined once its tab is closed. */
  client(server: string): Client | undefined;
  /** Hides the secrets of every open server. */
  mask(text: string): string;
  /** Runs the host's own tool. */
  search(args: string): Given;
  /** An errand has ended. */
  settled(): void;
}

/** Why a text cannot be a call's arguments. */
export function argumentsProblem(text: string): string | undefined {
  if (nestsDeeperThan(text, LIMITS.jsonDepth)) return `The arguments nest deeper than ${LIMITS.jsonDepth} levels.`;
  return isObject(parseJson(text))
    ? undefined
    : `The arguments must be a JSON object. ${jsonProblem(text) ?? ''}`.trim();
}

export class Errands {
  /** By index: each waiting call's arguments as written, where the conversation has them masked. */
  private readonly written = new Map<number, string>();
  /** Whose calls are being run; undefined for the person's playing. */
  private model?: string;

  constructor(
    private readonly conversation: Conversation,
    private readonly host: ErrandsHost,
  ) {}

  /** The person chose these from what the page shows, so their masks stand for this server's own secrets. */
  fetch(kind: 'prompt' | 'resource', server: NonNullable<Errand['server']>, client: Client, args?: string): void {
    client.ready();
    const { masker } = client.recorder;
    const name = masker.restore(server.name);
    const params =
      args === undefined ? JSON.stringify({ uri: name }) : namedParams(name, oneLineJson(masker.restore(args)));
    const shown = this.host.mask(server.name);
    const errand: Errand = {
      kind,
      name: shown,
      arguments: args && this.host.mask(args),
      server: { ...server, name: shown },
      state: 'running',
    };
    const index = this.open(errand, kind === 'prompt' ? 'picked' : 'attached');
    this.send(index, client, LISTS[kind === 'prompt' ? 'prompts' : 'resources'].use, params);
  }

  /** Takes what an app has offered. Its context replaces the last, if no model has had that. */
  take(server: NonNullable<Errand['server']>, seq: number, offer: string): void {
    const { entries, withheld } = this.conversation;
    const { id, name } = server;
    const given = givenByApp(offer, server.label, (text) => this.host.mask(withheld.hide(text)));
    const last = entries.findLastIndex((each) => each.kind === 'app' && each.name === name && each.server?.id === id);
    if (name === APP_OFFERS.context && last >= unseenFrom(entries)) this.withdraw(last);
    // Its steps follow from the app's message, so an export that drops the app's call drops them too.
    this.end(this.open({ kind: 'app', name, server, state: 'running', step: seq }, 'attached'), 'done', given);
  }

  /** A call that cannot be routed is answered at once; any other waits for the person. */
  propose(call: ProposedCall, route: Route | undefined, model: string | undefined): void {
    this.model = model;
    // Some models write nothing for a tool that takes nothing.
    const args = call.arguments.trim() === '' ? '{}' : call.arguments;
    const name = this.host.mask(call.name);
    const { server, destructive } = route ?? {};
    const errand: Errand = {
      kind: 'call',
      id: call.id,
      name,
      arguments: this.host.mask(args),
      server,
      destructive,
      state: 'proposed',
    };
    const index = this.open(errand, 'proposed');
    const problem = route
      ? argumentsProblem(args)
      : `There is no tool ${JSON.stringify(name)} among those that you were given.`;
    if (problem) this.end(index, 'refused', givenText(this.host.mask(problem), true));
    else this.written.set(index, args);
  }

  /** Masks in the arguments are sent as they are written: a model must not be able to spend a secret. */
  allow(index: number, edited: string | undefined): void {
    const written = this.waiting(index);
    const problem = edited === undefined ? undefined : argumentsProblem(edited);
    if (problem) throw new Refusal(`Nothing was sent. ${problem}`);
    const { server } = this.at(index);
    const client = server && this.host.client(server.id);
    if (server && !client)
      throw new Refusal(`The server ${server.label} has been closed, so this call can only be denied.`);
    client?.ready();
    this.written.delete(index);
    const shown = edited && this.host.mask(edited);
    this.change(index, { edited: shown });
    this.record(this.at(index), shown === undefined ? 'allowed' : 'edited', shown ?? '');
    const args = edited ?? written;
    if (client)
      this.send(
        index,
        client,
        LISTS.tools.use,
        namedParams(client.recorder.masker.restore(server.name), oneLineJson(args)),
      );
    else this.end(index, 'done', this.host.search(args));
  }

  deny(index: number, reason: string): void {
    this.waiting(index);
    this.written.delete(index);
    const why = this.host.mask(reason.trim());
    this.change(index, { denial: this.record(this.at(index), 'denied', why) });
    this.end(
      index,
      'denied',
      givenText(`The person denied this call, so it was not made.${why && ` Their reason: ${why}`}`, true),
    );
  }

  withdraw(index: number): void {
    this.cancel(index);
    this.change(index, { state: 'withdrawn' });
  }

  /** Denies what waits, and cancels what runs. */
  stop(): void {
    for (const index of this.written.keys()) this.deny(index, '');
    for (const [index, entry] of this.conversation.entries.entries()) {
      if (!isErrand(entry) || entry.state !== 'running') continue;
      this.cancel(index);
      this.end(index, 'done', givenText('The person cancelled this call. It may have had an effect.', true));
    }
  }

  private at(index: number): Errand & Entry {
    const entry = this.conversation.entries[index];
    if (!entry || !isErrand(entry)) throw new Refusal('That is no prompt, resource or call of this conversation.');
    return entry;
  }

  private waiting(index: number): string {
    const written = this.written.get(index);
    if (written === undefined)
      throw new Refusal('That call is no longer waiting. It may have been decided in another page.');
    return written;
  }

  private change(index: number, change: Partial<Errand>): void {
    this.conversation.set(index, { ...this.at(index), ...change });
  }

  private open(errand: Errand, step: HostStep): number {
    return this.conversation.add({
      ...errand,
      at: Date.now(),
      step: this.record(errand, step, errand.arguments ?? ''),
    });
  }

  /** Only the server that an errand is for gets its steps. */
  private record({ kind, server, step: about, name }: Errand, step: HostStep, text: string): number | undefined {
    const model = kind === 'call' ? this.model : undefined;
    const client = server && this.host.client(server.id);
    return client?.recorder.record({ type: 'host', step, about, name, model, text }).event.seq;
  }

  private cancel(index: number): void {
    const { server, request, state } = this.at(index);
    if (server && request && state === 'running') this.host.client(server.id)?.calls.cancel(request);
  }

  private send(index: number, client: Client, method: string, params: string): void {
    const unsent = (error: unknown) => {
      const given = givenText('The host could not complete this call.', true, [this.host.mask(messageOf(error))]);
      if (this.at(index).state === 'running') this.end(index, 'done', given);
    };
    this.change(index, { state: 'running' });
    try {
      const { seq, outcome } = client.calls.start(method, params, { forHost: this.at(index).step });
      this.change(index, { request: seq });
      outcome.then((ended) => this.ended(index, client, seq, ended)).catch(unsent);
    } catch (error) {
      unsent(error);
    }
  }

  private ended(index: number, client: Client, request: number, outcome: Outcome): void {
    const { kind, state } = this.at(index);
    const { entries, withheld } = this.conversation;
    // This result may repeat the link of another call, which still waits.
    for (const each of entries.filter(isErrand)) {
      const asker = each.server && this.host.client(each.server.id);
      if (asker && each.request) withheld.learn(asker, each.request);
    }
    // Or one that the person was asked to visit in the server's own tab.
    for (const { seq } of client.recorder.folds.calls.all.slice(-RECENT_CALLS)) withheld.learn(client, seq);
    if (state !== 'running') return;
    // A failure's own message may name the server's command or URL.
    if (outcome.kind === 'failure')
      return this.end(
        index,
        'done',
        givenText(`The call ended without a result: ${FAILURE_WORDS[outcome.failure.kind]}.`, true),
      );
    const { recorder } = client;
    const reply = ownReplyOf(recorder.folds.calls.byRequest.get(request)?.task, storedFrame(recorder, outcome.seq));
    this.end(
      index,
      'done',
      givenOf(kind, reply, (text) => this.host.mask(withheld.hide(text))),
    );
  }

  private end(index: number, state: Errand['state'], result: Given): void {
    const errand = this.at(index);
    const told = errand.edited && {
      type: 'text' as const,
      text: `[The person changed the arguments to ${excerpt(errand.edited)}]`,
    };
    const given = told ? { ...result, parts: [told, ...result.parts] } : result;
    if (errand.kind === 'call' || !given.isError) this.record(errand, 'given', excerpt(textOfParts(given.parts)));
    this.change(index, { state, given });
    this.host.settled();
  }
}
