import { type Child, kindOf, type JsonKind, type Span, sliceOf, stringOf } from '@wirebench/wire';
import { childrenIn, type Outline, sliceChildren } from '../viewer/outline.ts';

/** More members than any protocol object has. An object with more is shown as JSON. */
const MAX_MEMBERS = 1000;
/** A name, type or URI that is longer stays among the rest, where any length can be read. */
const LONGEST_LABEL = 2000;

export const hasFields = (outline: Outline, span: Span): boolean =>
  kindOf(outline.text, span) === 'object' && childrenIn(outline, span).length <= MAX_MEMBERS;

/** The members of an object. A view takes the ones that it shows; whatever is left is shown as JSON. */
export class Fields {
  readonly #text: string;
  readonly #members: Child[];
  readonly #taken = new Set<Child>();

  constructor(outline: Outline, span: Span) {
    this.#text = outline.text;
    this.#members = hasFields(outline, span) ? sliceChildren(childrenIn(outline, span), 0, MAX_MEMBERS) : [];
  }

  /** Of duplicate keys the last counts, as in JSON.parse, and the others are left. */
  take(key: string, kind?: JsonKind, accept?: (member: Span) => boolean): Span | undefined {
    const member = this.#members.findLast((each) => each.key === key);
    if (!member || (kind && kindOf(this.#text, member) !== kind) || accept?.(member) === false) return undefined;
    this.#taken.add(member);
    return member;
  }

  /** A short string's value, or the text of a short value of another kind. */
  label(key: string, kind: JsonKind = 'string'): string | undefined {
    const member = this.take(key, kind, ({ start, end }) => end - start <= LONGEST_LABEL);
    return member && (kind === 'string' ? stringOf : sliceOf)(this.#text, member);
  }

  rest(): Child[] {
    return this.#members.filter((member) => !this.#taken.has(member));
  }
}
