import type { JsonPath } from '@wirebench/wire';

interface Mark<T> {
  value: T;
  path?: JsonPath;
  /** Which of the value's wordings holds on this event. */
  wording: number;
  /** The index of the mark before it on the same event, or 0. */
  previous: number;
}

const samePath = (a?: JsonPath, b?: JsonPath) =>
  a === b || (a !== undefined && b !== undefined && a.length === b.length && a.every((key, at) => key === b[at]));

/** The marks on each event, in four bytes an event: events that are marked alike share one chain of marks. */
export class Marks<T extends { id: number }> {
  private latest = new Uint32Array(0);
  private readonly marks: (Mark<T> | undefined)[] = [undefined];
  private readonly known = new Map<string, number>();

  add(seq: number, value: T, wording: number, path?: JsonPath): void {
    if (seq >= this.latest.length) {
      const grown = new Uint32Array(Math.max(1024, seq * 2));
      grown.set(this.latest);
      this.latest = grown;
    }
    const previous = this.latest[seq] ?? 0;
    // In a flood, each event is marked like the one before it.
    const recent = this.marks[this.latest[seq - 1] ?? 0];
    if (
      recent?.value === value &&
      recent.previous === previous &&
      recent.wording === wording &&
      samePath(recent.path, path)
    ) {
      this.latest[seq] = this.latest[seq - 1] ?? 0;
      return;
    }
    const key = `${previous} ${value.id} ${wording} ${path?.join('/')}`;
    let index = this.known.get(key);
    if (index === undefined) {
      index = this.marks.push({ value, path, wording, previous }) - 1;
      this.known.set(key, index);
    }
    this.latest[seq] = index;
  }

  has(seq: number): boolean {
    return (this.latest[seq] ?? 0) > 0;
  }

  at(seq: number): Omit<Mark<T>, 'previous'>[] {
    const found: Mark<T>[] = [];
    for (let mark = this.marks[this.latest[seq] ?? 0]; mark; mark = this.marks[mark.previous]) found.push(mark);
    return found.reverse();
  }
}
