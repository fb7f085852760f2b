import { type JsonKind, kindOf, type Span, skipSpace, sliceOf, stringEnd, stringOf, valueEnd } from '../json/spans.ts';
import { PathMatcher } from './path.ts';

const [START, END, KEY, NEXT, HASH, FIELDS] = [0, 1, 2, 3, 4, 5];

export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function mix(a: number, b: number): number {
  const hash = Math.imul(a ^ Math.imul(b ^ (b >>> 15), 0x85ebca6b), 0xc2b2ae35);
  return hash ^ (hash >>> 13);
}

/** A value that is being read. */
interface Open {
  node: number;
  key: string | number;
  ignored: PathMatcher;
  hash: number;
  children: number;
}

/**
 * Every value of a JSON text, numbered in order from the root at 0. It is read in one pass with no recursion,
 * so that going down a deep document does not scan it again at each level.
 */
export class JsonIndex {
  count = 0;
  private cells = new Int32Array(16 * FIELDS);

  /** What `ignored` matches does not count towards any `hash`. */
  constructor(
    readonly text: string,
    ignored = PathMatcher.of([]),
  ) {
    const open: Open[] = [];
    for (let at = skipSpace(text, 0); at < text.length; at = skipSpace(text, at)) {
      const parent = open.at(-1);
      if (text[at] === ',') at++;
      else if (parent && (text[at] === '}' || text[at] === ']')) {
        open.pop();
        this.close(parent, ++at, open.at(-1));
      } else {
        const keyAt = at;
        let key: string | number = parent ? parent.children++ : 0;
        if (parent && text[this.cell(parent.node, START)] === '{') {
          const end = stringEnd(text, at);
          key = stringOf(text, { start: at, end });
          at = skipSpace(text, skipSpace(text, end) + 1);
        }
        const node = this.add(at, keyAt);
        const value = {
          node,
          key,
          ignored: parent?.ignored.step(key) ?? ignored,
          hash: text.charCodeAt(at),
          children: 0,
        };
        if (text[at] === '{' || text[at] === '[') {
          open.push(value);
          at++;
        } else {
          const span = { start: at, end: valueEnd(text, at) };
          value.hash = text[at] === '"' ? ~hashOf(stringOf(text, span)) : hashOf(sliceOf(text, span));
          at = span.end;
          this.close(value, at, parent);
        }
      }
    }
  }

  span(node: number): Span {
    return { start: this.cell(node, START), end: this.cell(node, END) };
  }

  kind(node: number): JsonKind {
    return kindOf(this.text, this.span(node));
  }

  /** The value as written. */
  slice(node: number): string {
    return this.text.slice(this.cell(node, START), this.cell(node, END));
  }

  string(node: number): string {
    return stringOf(this.text, this.span(node));
  }

  /** The same for values that differ only in layout, key order and escapes. Other values share one now and then. */
  hash(node: number): number {
    return this.cell(node, HASH);
  }

  children(node: number): number[] {
    const found: number[] = [];
    for (let child = node + 1; child < this.cell(node, NEXT); child = this.cell(child, NEXT)) found.push(child);
    return found;
  }

  /** An object's values by key. Of duplicate keys the last counts, as in JSON.parse. */
  members(node: number): Map<string, number> {
    const members = new Map<string, number>();
    for (const child of this.children(node)) {
      const start = this.cell(child, KEY);
      members.set(stringOf(this.text, { start, end: stringEnd(this.text, start) }), child);
    }
    return members;
  }

  private cell(node: number, field: number): number {
    return this.cells[node * FIELDS + field] ?? 0;
  }

  private add(start: number, keyAt: number): number {
    const at = this.count * FIELDS;
    if (at === this.cells.length) {
      const cells = new Int32Array(at * 2);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.cells[at + START] = start;
    this.cells[at + KEY] = keyAt;
    return this.count++;
  }

  private close({ node, key, ignored, hash }: Open, end: number, parent: Open | undefined): void {
    this.cells[node * FIELDS + END] = end;
    this.cells[node * FIELDS + NEXT] = this.count;
    this.cells[node * FIELDS + HASH] = hash;
    if (!parent || ignored.matched) return;
    // A sum, since the order of members does not count.
    parent.hash = typeof key === 'string' ? (parent.hash + mix(hashOf(key), hash)) | 0 : mix(parent.hash, hash);
  }
}
