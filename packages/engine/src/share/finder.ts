import { addTo, type Span } from '@wirebench/wire';

/** As short as a PIN, since a text that is shorter still takes a pass of its own. */
const GRAM = 4;
const FILTER_BITS = 20;
const BASE = 0x01000193;
const OUTGOING = Array.from({ length: GRAM }).reduce<number>((power) => Math.imul(power, BASE), 1);

const slot = (hash: number) => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + GRAM; at++) hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0;
  return hash;
}

interface Entry<T> {
  needle: string;
  offset: number;
  found: T;
}

/**
 * Finds any number of texts in one pass, since a recording may hold a new token in every call.
 * Each is filed under a few characters of its own, which a rolling hash looks for.
 */
export class Finder<T> {
  private readonly filter = new Uint8Array(2 ** FILTER_BITS);
  private readonly byGram = new Map<number, Entry<T>[]>();
  private readonly short: Entry<T>[] = [];

  add(needle: string, found: T): void {
    if (needle.length < GRAM) return void this.short.push({ needle, offset: 0, found });
    // Tokens share their beginnings, so the search for a rare stretch starts at the end.
    let best = { offset: 0, hash: 0, load: Infinity };
    for (let offset = needle.length - GRAM; offset >= 0 && best.load > 0; offset--) {
      const hash = hashAt(needle, offset);
      const load = this.byGram.get(hash)?.length ?? 0;
      if (load < best.load) best = { offset, hash, load };
    }
    const entry = { needle, offset: best.offset, found };
    this.filter[slot(best.hash)] = 1;
    addTo(this.byGram, best.hash, entry);
  }

  /** Every occurrence, in order, the longer first. They may overlap. */
  find(text: string): (Span & { found: T })[] {
    const all: (Span & { found: T })[] = [];
    for (const { needle, found } of this.short)
      for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length))
        all.push({ start: at, end: at + needle.length, found });
    const last = this.byGram.size > 0 ? text.length - GRAM : -1;
    for (let at = 0, hash = hashAt(text, 0); at <= last; at++) {
      if (this.filter[slot(hash)])
        for (const { needle, offset, found } of this.byGram.get(hash) ?? [])
          if (at >= offset && text.startsWith(needle, at - offset))
            all.push({ start: at - offset, end: at - offset + needle.length, found });
      if (at < last)
        hash = (Math.imul(hash, BASE) + text.charCodeAt(at + GRAM) - Math.imul(text.charCodeAt(at), OUTGOING)) | 0;
    }
    return all.sort((a, b) => a.start - b.start || b.end - a.end);
  }
}
