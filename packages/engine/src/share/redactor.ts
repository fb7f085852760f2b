// Masks a set of values in any text, in every spelling, and counts where it found them.
import {
  asString,
  eachChild,
  maskOf,
  NUMBER_LABEL,
  isJson,
  parseJson,
  replaceMasks,
  type Span,
  stringEnd,
} from '@wirebench/wire';
import { fitToJson, spellings } from '../recording/occurrences.ts';
import { Finder } from './finder.ts';

export interface Sought {
  value: string;
  label: string;
  /** Only counted, and left as it is. */
  kept: boolean;
  /** Not looked for inside a longer word or number. */
  whole: boolean;
}

interface Entry extends Sought {
  mask: string;
  count: number;
}

const SHORT = 8;
/** Longer than a path runs without a dot, a dash or a space. */
const BASE64_RUN = 200;
const DEEPEST = 8;
const ENVELOPE = new Set<unknown>(['jsonrpc', 'id', 'method']);
const WORD = /[\p{L}\d]/u;
const ESCAPE_BEFORE = /(\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2})$/i;
// One or two levels of the usual escapes are among the spellings. These may hide a value from them.
const ODD_ESCAPE = /\\[u/\\]/;

/** The characters that a value is sure to leave in base64, at each of the three places where it can fall. */
function inBase64(value: string): string[] {
  const bytes = Buffer.from(value);
  if (bytes.length < SHORT) return [];
  return [0, 1, 2].flatMap((skip) => {
    const whole = bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3));
    return [whole.toString('base64'), whole.toString('base64url')];
  });
}

const isWhole = (text: string, { start, end }: Span) =>
  !WORD.test(text.charAt(end)) &&
  (!WORD.test(text.charAt(start - 1)) || ESCAPE_BEFORE.test(text.slice(Math.max(0, start - 6), start)));

const splitsBackslashes = (text: string, { start, end }: Span) =>
  [start, end].some((at) => text[at - 1] === '\\' && text[at] === '\\');

/** A short value turns up by chance in an image, which its mask would break. */
function amidBase64(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - BASE64_RUN), start), text.slice(end, end + BASE64_RUN)];
  return [before, after].some((side) => side.length === BASE64_RUN && !/[^A-Za-z\d+/]/.test(side));
}

/** What routes a frame, which a short value such as `1` or `id` must not break. */
function envelopeOf(json: string): Span[] {
  if (!json.includes('"jsonrpc"')) return [];
  return [...eachChild(json)].map(({ key, from, start, end }) => ({
    start: from,
    end: ENVELOPE.has(key) ? end : start,
  }));
}

export class Redactor {
  /** In the order given. */
  readonly entries: Entry[];
  private readonly finder = new Finder<Entry>();

  constructor(sought: Sought[]) {
    this.entries = sought.map((each) => ({ ...each, mask: '', count: 0 }));
    for (const entry of this.entries) {
      const { value } = entry;
      const written = /^[\w.-]*$/.test(value) ? [value] : spellings(value);
      const asBytes = Buffer.from(value).toString('latin1');
      // A key's first and last lines are those of every other key.
      for (const spelling of new Set([...written, asBytes, ...(entry.kept ? [] : inBase64(value))]))
        if (spelling === value || !/^-----[A-Z ]+-----$/.test(spelling)) this.finder.add(spelling, entry);
    }
    const uses = new Map<string, number>();
    for (const entry of this.entries) {
      const label = this.safeLabel(entry.label);
      uses.set(label, (uses.get(label) ?? 0) + 1);
      entry.label = label;
      entry.mask = maskOf(label, uses.get(label));
    }
  }

  /** JSON stays JSON. Gives the same text if there is nothing to mask. */
  text(text: string, depth = 0): string {
    if (this.entries.length === 0) return text;
    const masked = this.replace(text, depth);
    return depth < DEEPEST && ODD_ESCAPE.test(masked) ? this.insideStrings(masked, depth) : masked;
  }

  /** A name is the server's text, and must not spell out a secret. */
  private safeLabel(name: string): string {
    const label = name.replace(/[^\w.-]+/g, '_').replace(/^[-_]+/, '');
    return label === '' || this.finder.find(label).some(({ found }) => !found.kept) ? 'value' : label;
  }

  private replace(text: string, depth: number): string {
    let found = this.finder.find(text);
    if (found.length === 0) return text;
    const json = /^\s*[{["]/.test(text) && isJson(text);
    const envelope = json && found.some(({ start, end }) => end - start < SHORT) ? envelopeOf(text) : [];
    const unmasked = replaceMasks(text, (mask) => '\0'.repeat(mask.length));
    found = found.filter((each) => {
      const { start, end } = each;
      if (unmasked[start] === '\0' && unmasked[end - 1] === '\0' && text[start] !== '\0') return false;
      if (each.found.whole && !isWhole(text, each)) return false;
      // It is found again inside its string, where its mask leaves no half of a deeper escape.
      if (json && depth < DEEPEST && !each.found.kept && splitsBackslashes(text, each)) return false;
      if (end - start >= SHORT) return true;
      return !amidBase64(text, each) && !envelope.some((span) => start >= span.start && end <= span.end);
    });
    const reached = new Map<Entry, number>();
    for (const { start, end, found: entry } of found) {
      if ((depth === 0 || !entry.kept) && start >= (reached.get(entry) ?? 0)) entry.count++;
      reached.set(entry, Math.max(end, reached.get(entry) ?? 0));
    }

    const hidden = found.flatMap(({ start, end, found: { kept, mask } }) => (kept ? [] : { start, end, name: mask }));
    let [out, done] = ['', 0];
    for (const { start, end, name, ...fit } of json ? fitToJson(text, hidden) : hidden) {
      if (end <= done) continue;
      out += text.slice(done, Math.max(start, done)) + ('number' in fit ? `"${maskOf(NUMBER_LABEL)}"` : name);
      done = end;
    }
    return out + text.slice(done);
  }

  /** Decodes each string that has odd escapes, and writes it anew only if it then shows a value. */
  private insideStrings(text: string, depth: number): string {
    let [out, done] = ['', 0];
    for (let start = text.indexOf('"'); start >= 0; ) {
      const end = stringEnd(text, start);
      const raw = text.slice(start, end);
      const plain = ODD_ESCAPE.test(raw) ? asString(parseJson(raw)) : undefined;
      const masked = plain === undefined ? plain : this.text(plain, depth + 1);
      if (masked !== plain) {
        out += text.slice(done, start) + JSON.stringify(masked);
        done = end;
      }
      start = text.indexOf('"', end);
    }
    return out + text.slice(done);
  }
}
