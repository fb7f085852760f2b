import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LogFile } from '@wirebench/engine';
import { type Entry, isErrand, isUnsettled, type Offer, preview, textOfParts } from '@wirebench/wire';
import { givenText } from './given.ts';
import { CONVERSATION_FORMAT, conversationPath, type Transcript } from './kept.ts';
import { Withheld } from './withheld.ts';

const mentions = (entries: Entry[], text: string) =>
  entries.some((entry) =>
    (isErrand(entry) ? `${entry.arguments} ${textOfParts(entry.given?.parts ?? [])}` : entry.text).includes(text),
  );

/** An entry as it stands once its host has gone. Providers refuse a call that has no result. */
function broughtToEnd(entry: Entry): Entry {
  if (entry.kind === 'model' && entry.unfinished === 'streaming') return { ...entry, unfinished: 'stopped' };
  if (!isErrand(entry) || !isUnsettled(entry)) return entry;
  if (entry.kind !== 'call') return { ...entry, state: 'withdrawn' };
  return entry.state === 'proposed'
    ? { ...entry, state: 'refused', given: givenText('The host stopped before this call was made.', true) }
    : {
        ...entry,
        state: 'done',
        given: givenText('The host stopped during this call. It may have had an effect.', true),
      };
}

/** The conversation that is going on. It is written as it goes, from its first entry. Texts come to it masked. */
export class Conversation implements Transcript {
  readonly id = randomUUID();
  readonly entries: Entry[] = [];
  readonly offers: Offer[] = [];
  /** The `switchKey` of each tool that a search has found. */
  readonly found = new Set<string>();
  readonly withheld = new Withheld((text) => mentions(this.entries, text));
  /** By index: the version at which each entry last changed. */
  private readonly versions: number[] = [];
  private readonly file = new LogFile(conversationPath(this.id));

  /** `changed` gives the new version. */
  constructor(private readonly changed: (streaming: boolean) => number) {}

  get problem(): string | undefined {
    const { refusal } = this.file;
    return refusal && `The conversation cannot be written, so it is held in memory until it can be: ${refusal}`;
  }

  /** Gives its index. */
  add(entry: Entry): number {
    this.set(this.entries.length, entry);
    return this.entries.length - 1;
  }

  set(index: number, entry: Entry): void {
    if (this.file.size === 0) {
      const title = preview(isErrand(entry) ? entry.name : entry.text);
      this.write({ wirebenchConversation: CONVERSATION_FORMAT, startedAt: new Date(entry.at).toISOString(), title });
    }
    this.write({ index, entry });
    this.entries[index] = entry;
    this.versions[index] = this.changed(false);
  }

  /** Changes an entry for the pages only, as each piece of a reply does. */
  show(index: number, entry: Entry): void {
    this.entries[index] = entry;
    this.versions[index] = this.changed(true);
  }

  /** Gives its index. Most turns get the offer of the one before, which is kept once. */
  keep(offer: Offer): number {
    if (!isDeepStrictEqual(offer, this.offers.at(-1))) this.write({ offer: this.offers[this.offers.push(offer) - 1] });
    return this.offers.length - 1;
  }

  takeOver({ entries, offers }: Transcript): void {
    for (const entry of entries) this.add(broughtToEnd(entry));
    for (const offer of offers) this.write({ offer: this.offers[this.offers.push(offer) - 1] });
  }

  changedAfter(version: number): [index: number, entry: Entry][] {
    return [...this.entries.entries()].filter(([index]) => (this.versions[index] ?? 0) > version);
  }

  close(): void {
    this.file.close();
  }

  private write(line: object): void {
    this.file.append(`${JSON.stringify(line)}\n`);
    this.file.flush();
  }
}
