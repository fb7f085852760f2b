import { maskOf, SHORTEST_SECRET } from '@wirebench/wire';
import { spellings } from '../recording/occurrences.ts';

const MASK = maskOf('key');

/** Keeps a key out of what its endpoint says, all of which goes on to the page and may be stored. */
export class KeyFilter {
  private held = '';

  constructor(private readonly key = '') {}

  whole(text: string): string {
    if (this.key.length < SHORTEST_SECRET) return text;
    return spellings(this.key).reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
  }

  /** What may be shown of a stream so far. An ending that could be the start of the key waits for the next piece. */
  piece(piece: string): string {
    const { key } = this;
    if (key.length < SHORTEST_SECRET) return piece;
    const text = (this.held + piece).replaceAll(key, MASK);
    let from = Math.max(0, text.length - key.length);
    while (!key.startsWith(text.slice(from))) from++;
    this.held = text.slice(from);
    return text.slice(0, from);
  }

  rest(): string {
    return this.held;
  }

  /** Providers also echo a key in part, or with its middle starred out, so any word that shows some of it goes. */
  complaint(text: string): string {
    const { key } = this;
    if (key === '') return text;
    const runs = Array.from({ length: key.length - SHORTEST_SECRET + 1 }, (_, at) =>
      key.slice(at, at + SHORTEST_SECRET),
    );
    const shows = (word: string) =>
      word.replace(/\.$/, '') === key || word.includes('***') || runs.some((run) => word.includes(run));
    return this.whole(text).replace(/[^\s"'`,;()]+/g, (word) => (shows(word) ? MASK : word));
  }
}
