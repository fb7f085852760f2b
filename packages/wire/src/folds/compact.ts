// What keeps a fold of a million events small.
import { bisect } from '../bisect.ts';

const MOST_SHARED = 4096;
const LONGEST_SHARED = 160;
const copies = new Map<string, string>();

/** One copy for all of a short text that recurs, such as a method. */
export function shared<Text extends string | undefined>(text: Text): Text {
  if (text === undefined || text.length > LONGEST_SHARED) return text;
  const known = copies.get(text);
  if (known !== undefined) return known as Text;
  if (copies.size === MOST_SHARED) copies.clear();
  copies.set(text, text);
  return text;
}

/** Like `Object.assign`, but an unset field takes no room in `target`. */
export function fill<Target extends object>(target: Target, fields: Partial<Target>): Target {
  for (const name in fields) if (fields[name] !== target[name]) target[name] = fields[name] as Target[typeof name];
  return target;
}

/** Values by `seq`. Keys come nearly in order, so two sorted arrays do the work of a `Map` in half its memory. */
export class BySeq<Value> {
  private readonly seqs: number[] = [];
  private readonly held: Value[] = [];

  get size(): number {
    return this.seqs.length;
  }

  has(seq: number): boolean {
    return this.seqs[this.placeOf(seq)] === seq;
  }

  get(seq: number): Value | undefined {
    const place = this.placeOf(seq);
    return this.seqs[place] === seq ? this.held[place] : undefined;
  }

  set(seq: number, value: Value): void {
    const place = this.placeOf(seq);
    if (place === this.seqs.length || this.seqs[place] === seq) [this.seqs[place], this.held[place]] = [seq, value];
    else {
      this.seqs.splice(place, 0, seq);
      this.held.splice(place, 0, value);
    }
  }

  keys(): readonly number[] {
    return this.seqs;
  }

  values(): readonly Value[] {
    return this.held;
  }

  private placeOf(seq: number): number {
    const { seqs } = this;
    // Most questions are about the latest.
    const latest = seqs.at(-1) ?? 0;
    if (seq >= latest && latest > 0) return seq === latest ? seqs.length - 1 : seqs.length;
    return bisect(seqs.length, (index) => (seqs[index] ?? 0) >= seq);
  }
}

/** Values by the JSON text of a request's id. Most ids count upwards, and those take a quarter of a `Map`'s memory. */
export class ById<Value> {
  private readonly counted = new BySeq<Value>();
  private readonly others = new Map<string, Value>();

  get(id: string): Value | undefined {
    return this.others.get(id) ?? this.counted.get(countIn(id));
  }

  set(id: string, value: Value): void {
    if (countIn(id) > (this.counted.keys().at(-1) ?? 0)) this.counted.set(countIn(id), value);
    else this.others.set(id, value);
  }
}

const countIn = (id: string) => (/^[1-9]\d{0,8}$/.test(id) ? Number(id) : 0);

/** A short list is copied, since a push would leave room for sixteen more. */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length < 16) return list.concat([item]);
  list.push(item);
  return list;
}

const RECENT = 10_000;

/** A map that keeps its latest 10,000 entries, and of the older ones those that are still `needed`. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  private limit = 2 * RECENT;

  constructor(private readonly needed: (value: Value) => boolean) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size < this.limit) return this;
    for (const [old, held] of [...this].slice(0, -RECENT)) if (!this.needed(held)) this.delete(old);
    this.limit = 2 * this.size;
    return this;
  }
}
