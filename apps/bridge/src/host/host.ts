// Wirebench as a host. There is one for the bridge, so every page shows the same conversation.
import { type Model, Refusal } from '@wirebench/engine';
import {
  type ContextOutline,
  contextJson,
  type Entry,
  type InputOf,
  isAppOffer,
  isErrand,
  isStepLimit,
  type ModelContext,
  messagesOf,
  type OutputOf,
  oncePer,
  readMessage,
  type Said,
  STEP_LIMITS,
  switchKey,
  type ToolboxServer,
  unseenFrom,
  withSwitch,
} from '@wirebench/wire';
import { modelChoice } from '../models/choice.ts';
import { OpenServer } from '../server/open-server.ts';
import type { Workbench } from '../server/workbench.ts';
import { Dialogue } from './dialogue.ts';
import { argumentsProblem, type Errands } from './errands.ts';
import { givenText } from './given.ts';
import { deleteKept, listKept, readKept, requireEnded, type Transcript } from './kept.ts';
import { listedOf, outlineOf, saidIn, shownEntry } from './outline.ts';
import { Remembered } from './remembered.ts';
import { CombinedTools, toolboxVersion } from './toolbox.ts';

export class Host {
  dialogue = this.begin();
  private readonly remembered = new Remembered();
  private switches = this.remembered.switches;
  private combined?: { version: string; tools: CombinedTools };
  /** Those of closed servers too, whose secrets are still secret. */
  private readonly maskers = new Set<{ text(text: string): string }>();
  /** The earlier conversations of this process. */
  private readonly ended = new Set<string>();
  private version = 1;
  private settled = 1;
  private followers: (() => void)[] = [];

  constructor(private readonly workbench: Workbench) {}

  get tools(): CombinedTools {
    const version = toolboxVersion(this.open);
    if (this.combined?.version === version) return this.combined.tools;
    const tools = new CombinedTools(this.open, (text) => this.mask(text));
    this.combined = { version, tools };
    const off = tools.toolbox.servers.flatMap((server) => this.remembered.restore(server));
    if (off.length > 0) {
      this.switches = { ...this.switches, off: [...this.switches.off, ...off] };
      this.changed();
    }
    return tools;
  }

  switchTools(key: string, on: boolean): number {
    const server = this.tools.toolbox.servers.find(({ id }) => key === id || key.startsWith(switchKey(id, '')));
    this.switches = withSwitch(this.switches, key, on);
    this.remember(server);
    return this.changed();
  }

  configure({
    progressive = this.switches.progressive,
    stepLimit = this.switches.stepLimit,
  }: InputOf<'configureHost'>): number {
    if (!isStepLimit(stepLimit))
      throw new Refusal(`The step limit must be a whole number from 1 to ${STEP_LIMITS.most}.`);
    this.switches = { ...this.switches, progressive, stepLimit };
    this.remember();
    return this.changed();
  }

  /** A page asks again only when it has this answer, so a slow one gets fewer, and no backlog. */
  async follow(after = 0): Promise<OutputOf<'followHost'>> {
    if (after === this.version) await new Promise<void>((resolve) => this.followers.push(resolve));
    const { conversation, phase, paused } = this.dialogue;
    const { version, settled, switches } = this;
    const { id, found, problem = this.remembered.problem } = conversation;
    const changed = conversation
      .changedAfter(after)
      .map(([index, entry]): [number, typeof entry] => [index, shownEntry(entry)]);
    return { id, version, settled, phase, paused, switches, found: [...found], problem, changed };
  }

  async outline(query: InputOf<'outlineContext'>): Promise<ContextOutline> {
    const { id, entries } = this.dialogue.conversation;
    if (query.conversation === id && query.turn === undefined) return outlineOf(this.listed(), messagesOf(entries));
    const context = await this.context(query);
    return outlineOf(listedOf(context), context.messages);
  }

  async contextJson(query: InputOf<'contextJson'>): Promise<string> {
    return contextJson(await this.context(query));
  }

  private async context({ conversation, turn }: InputOf<'contextJson'>): Promise<ModelContext> {
    const { entries, offers } = await this.transcript(conversation);
    const current = conversation === this.dialogue.conversation.id;
    if (turn === undefined)
      return { ...(current ? this.offered().offer : { tools: [], ...offers.at(-1) }), messages: messagesOf(entries) };
    const entry = entries[turn];
    const offer = entry?.kind === 'model' ? offers[entry.offer] : undefined;
    if (!offer) throw new Refusal('That is no turn of the model.');
    return { ...offer, messages: messagesOf(entries.slice(0, turn)) };
  }

  fetch(kind: 'prompt' | 'resource', id: string, name: string, args?: string): void {
    this.dialogue.expect('person');
    const problem = args === undefined ? undefined : argumentsProblem(args);
    if (problem) throw new Refusal(`Nothing was sent. ${problem}`);
    const { client } = this.workbench.get(id);
    this.dialogue.errands.fetch(kind, { id, label: this.labelOf(id), name }, client, args);
  }

  attachFromApp(id: string, seq: number): void {
    this.dialogue.expect('person');
    const event = this.workbench.get(id).client.recorder.read(seq);
    const text = event.type === 'app' && event.by === 'app' ? event.text : '';
    const message = readMessage(text);
    if (message.kind !== 'request' || !isAppOffer(message.method))
      throw new Refusal('That is nothing that an app has offered the model.');
    this.dialogue.errands.take({ id, label: this.labelOf(id), name: message.method }, seq, text);
  }

  /** An index means nothing in another conversation, which another page may have begun. */
  errands(conversation: string): Errands {
    if (conversation !== this.dialogue.conversation.id) throw new Refusal('That conversation has ended.');
    return this.dialogue.errands;
  }

  withdraw({ conversation, entry: index }: InputOf<'withdraw'>): void {
    const errands = this.errands(conversation);
    this.dialogue.expect('person');
    const { entries } = this.dialogue.conversation;
    const entry = index >= unseenFrom(entries) ? entries[index] : undefined;
    if (!entry || !isErrand(entry) || entry.kind === 'call')
      throw new Refusal('Only a prompt, a resource or an app’s offer that no model has had can be taken back.');
    errands.withdraw(index);
  }

  renew(): void {
    this.dialogue.stop();
    this.dialogue.conversation.close();
    this.ended.add(this.dialogue.conversation.id);
    this.dialogue = this.begin();
    this.changed();
  }

  /** It moves to a file of this process's own, so that no two ever write one. */
  async continue(id: string): Promise<void> {
    if (id === this.dialogue.conversation.id) return;
    requireEnded(id);
    const kept = await readKept(id);
    if (kept.problem) throw new Refusal('The file of this conversation is damaged, so it can only be read.');
    this.renew();
    const { conversation } = this.dialogue;
    conversation.takeOver(kept);
    if (!conversation.problem) await deleteKept(id);
  }

  async read(id: string): Promise<OutputOf<'readConversation'>> {
    const { entries, problem } = await this.transcript(id);
    return { entries: entries.map(shownEntry), problem };
  }

  private async transcript(id: string): Promise<Transcript> {
    const { conversation } = this.dialogue;
    return id === conversation.id ? conversation : readKept(id);
  }

  async delete(id: string): Promise<void> {
    if (id === this.dialogue.conversation.id) this.renew();
    requireEnded(id);
    await deleteKept(id);
  }

  said(): Said[] {
    return saidIn(this.dialogue.conversation.entries);
  }

  /** Another Wirebench shares the folder, and its conversations are nothing to these tabs. */
  async saidDuring({ from, to, servers }: InputOf<'saidDuring'>): Promise<Said[]> {
    const tabs = this.workbench.tabs.filter(({ id }) => servers.includes(id));
    const live = tabs.some((tab) => tab instanceof OpenServer);
    const recordings = new Set(tabs.map(({ recording }) => recording.header.id));
    const uses = (entry: Entry) => isErrand(entry) && entry.server && recordings.has(entry.server.id);
    const said: Said[][] = [];
    for (const { id, startedAt, modifiedAt } of await listKept()) {
      // A file's time is coarser than the clock's.
      if (startedAt > to || modifiedAt + 2000 < from) continue;
      const entries = (await this.transcript(id).catch(() => undefined))?.entries ?? [];
      const ours = this.ended.has(id) || id === this.dialogue.conversation.id;
      if ((live && ours) || entries.some(uses)) said.push(saidIn(entries).filter(({ at }) => at >= from && at <= to));
    }
    return said.flat().sort((one, other) => one.at - other.at);
  }

  private labelOf(id: string): string {
    return this.tools.toolbox.servers.find((server) => server.id === id)?.label ?? id;
  }

  private get open(): OpenServer[] {
    return this.workbench.tabs.filter((tab) => tab instanceof OpenServer);
  }

  /** One server may give away another's secret, as a file server does that reads a config. */
  private mask(text: string): string {
    for (const { client } of this.open) this.maskers.add(client.recorder.masker);
    return [...this.maskers].reduce((rest, masker) => masker.text(rest), text);
  }

  /** Its key is masked from now on in what servers give, as a file server may that reads `.env`. */
  private model(): Model | undefined {
    // Stopping ends the calls that run, which would give the model another turn.
    const model = this.workbench.closing ? undefined : modelChoice.model();
    try {
      const key = model?.key();
      if (key) for (const { client } of this.open) client.recorder.masker.credential('key', key);
    } catch {
      // The model's turn says why there is no key.
    }
    return model;
  }

  private listed() {
    return this.tools.listed(this.switches, this.dialogue.conversation.found);
  }

  private offered() {
    return this.tools.offered(this.listed());
  }

  private remember(server?: ToolboxServer): void {
    const { problem } = this.remembered;
    void this.remembered.keep(this.switches, server).then(() => problem !== this.remembered.problem && this.changed());
  }

  private changed(streaming = false): number {
    if (!streaming) this.settled++;
    for (const wake of this.followers.splice(0)) wake();
    return ++this.version;
  }

  private begin(): Dialogue {
    return new Dialogue({
      client: (id) => this.open.find((server) => server.id === id)?.client,
      mask: (text) => this.mask(text),
      offered: () => this.offered(),
      model: () => this.model(),
      stepLimit: () => this.switches.stepLimit,
      changed: (streaming) => this.changed(streaming),
      search: (args) => {
        const { found, text, isError } = this.tools.search(args, this.switches);
        for (const key of found) this.dialogue.conversation.found.add(key);
        return givenText(text, isError);
      },
    });
  }
}

export const hostOf = oncePer((workbench: Workbench) => new Host(workbench));
