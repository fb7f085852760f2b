// Whose turn it is, and the loop of a real model.
import { type Model, Refusal } from '@wirebench/engine';
import {
  countOf,
  type Entry,
  type HostState,
  isAttached,
  isUnsettled,
  type ModelTurn,
  messageOf,
  messagesOf,
  type Phase,
  type Turn,
  unseenFrom,
} from '@wirebench/wire';
import { Conversation } from './conversation.ts';
import { Errands, type ErrandsHost } from './errands.ts';
import type { Offered } from './toolbox.ts';

export interface DialogueHost extends Omit<ErrandsHost, 'settled'> {
  offered(): Offered;
  /** The real model that the person has chosen, if any. */
  model(): Model | undefined;
  stepLimit(): number;
  /** Gives the new version. */
  changed(streaming?: boolean): number;
}

/** How often a reply that is still coming is written down, and so how much of it a crash can lose. */
const KEEP_EVERY_MS = 2000;

export class Dialogue {
  readonly conversation: Conversation;
  readonly errands: Errands;
  phase: Phase = 'person';
  paused: HostState['paused'];
  /** The model that the person last sent to, and the turns that it has had since. */
  private run?: { model: Model; steps: number };
  private stopStreaming?: () => void;

  constructor(private readonly host: DialogueHost) {
    this.conversation = new Conversation((streaming) => host.changed(streaming));
    this.errands = new Errands(this.conversation, { ...host, settled: () => this.goOn() });
  }

  expect(phase: Phase): void {
    if (this.phase === phase) return;
    throw new Refusal(
      phase === 'person' ? 'It is the model’s turn. Let it finish, or stop it.' : 'It is not the model’s turn.',
    );
  }

  say(text: string): void {
    this.expect('person');
    const { entries } = this.conversation;
    const unseen = entries.slice(unseenFrom(entries));
    if (unseen.some(isUnsettled))
      throw new Refusal('A prompt or a resource is still on its way. Wait for it, or take it back.');
    const model = this.host.model();
    if (text.trim() !== '') this.conversation.add({ kind: 'person', at: Date.now(), text: this.host.mask(text) });
    else if (!unseen.some((entry) => entry.kind === 'person' || isAttached(entry)))
      throw new Refusal('Write a message, pick a prompt or attach a resource first.');
    this.enter('model');
    if (model) this.begin(model);
  }

  ask(): void {
    this.expect('model');
    const model = this.host.model();
    if (!model) throw new Refusal('No real model is chosen. Choose one, or play the model.');
    this.begin(model);
  }

  play(text: string, calls: Omit<ModelTurn['calls'][number], 'id'>[]): void {
    this.expect('model');
    if (text.trim() === '' && calls.length === 0) throw new Refusal('Write a reply or propose a call.');
    this.run = undefined;
    const { offer, routes } = this.host.offered();
    const turn: Turn & Entry = {
      kind: 'model',
      at: Date.now(),
      text: this.host.mask(text),
      offer: this.conversation.keep(offer),
    };
    const index = this.conversation.add(turn);
    this.propose(
      calls.map((call, place) => ({ ...call, id: `call_${index + place + 1}` })),
      routes,
    );
  }

  stop(): void {
    this.run = undefined;
    this.stopStreaming?.();
    this.enter('person');
    this.errands.stop();
  }

  private enter(phase: Phase, paused?: HostState['paused']): void {
    this.phase = phase;
    this.paused = paused;
    this.host.changed();
  }

  private begin(model: Model): void {
    this.run = { model, steps: 0 };
    void this.stream(this.run);
  }

  private propose(calls: ModelTurn['calls'], routes: Offered['routes'], model?: string): void {
    for (const call of calls) this.errands.propose(call, routes.get(call.name), model);
    this.enter(calls.length > 0 ? 'calls' : 'person');
    this.goOn();
  }

  /** Once every call has ended, the turn is the model's again. */
  private goOn(): void {
    if (this.phase !== 'calls' || this.conversation.entries.some(isUnsettled)) return;
    const { run } = this;
    // A model that was chosen meanwhile gets nothing until the person sends to it.
    if (!run || run.model !== this.host.model()) return this.enter('model');
    if (run.steps >= this.host.stepLimit())
      return this.enter('model', {
        why: 'limit',
        message: `The model has reached the limit of ${countOf(run.steps, 'step')}.`,
      });
    void this.stream(run);
  }

  private async stream(run: { model: Model; steps: number }): Promise<void> {
    const { conversation, host } = this;
    const { offer, routes } = host.offered();
    const context = { ...offer, messages: messagesOf(conversation.entries) };
    const turn: Turn & Entry = {
      kind: 'model',
      at: Date.now(),
      text: '',
      model: run.model.name,
      offer: conversation.keep(offer),
    };
    const index = conversation.add({ ...turn, unfinished: 'streaming' });
    let [text, keeping]: [string, NodeJS.Timeout?] = [''];
    const soFar = (unfinished: Turn['unfinished']): Entry => ({ ...turn, text: host.mask(text), unfinished });
    const keep = (entry: Entry) => {
      clearTimeout(keeping);
      keeping = undefined;
      conversation.set(index, entry);
    };
    const abort = new AbortController();
    this.stopStreaming = () => {
      this.stopStreaming = undefined;
      abort.abort();
      keep(soFar('stopped'));
    };
    function onText(piece: string): void {
      if (abort.signal.aborted) return;
      // Present orders words by their time, and these must follow the results that they answer.
      if (text === '') turn.at = Date.now();
      text += piece;
      conversation.show(index, soFar('streaming'));
      keeping ??= setTimeout(() => keep(soFar('streaming')), KEEP_EVERY_MS);
    }
    run.steps++;
    this.enter('streaming');
    const reply = await run.model
      .turn(context, { signal: abort.signal, onText })
      .catch((error: unknown) => messageOf(error));
    if (abort.signal.aborted) return;
    this.stopStreaming = undefined;
    if (typeof reply === 'string') {
      keep(soFar('failed'));
      return this.enter('model', { why: 'failed', message: host.mask(reply) });
    }
    keep({ ...turn, text: host.mask(reply.text), usage: reply.usage, cut: reply.cut });
    this.propose(reply.calls, routes, turn.model);
  }
}
