// What a form holds: JSON as a tree whose leaves are text, so that digits, escapes, key order and duplicates survive.
import {
  childrenOf,
  compactJson,
  type JsonPath,
  jsonProblem,
  kindOf,
  oneLineJson,
  rootSpan,
  type Span,
  sliceOf,
  stringEnd,
} from '@wirebench/wire';

export interface Member {
  key: string;
  /** The key as written, where that is not how JSON.stringify writes it. */
  spelling?: string;
  value: Value;
  /** `default`: supplied by the schema, and follows it. `added`: named by the person, whatever the schema declares. */
  origin?: 'default' | 'added';
}

interface Branched {
  /** The labels of the union branches that the person chose, outermost first. */
  branches?: string[];
}

export interface ObjectValue extends Branched {
  kind: 'object';
  members: Member[];
  /** Written as JSON, so no default may be added to it. */
  exact?: true;
}

export interface ArrayValue extends Branched {
  kind: 'array';
  items: Value[];
}

/** `text` is JSON, except that a `number` or `json` leaf holds whatever has been typed so far. */
export interface Leaf extends Branched {
  kind: 'string' | 'number' | 'boolean' | 'null' | 'json';
  text: string;
}

export type Value = ObjectValue | ArrayValue | Leaf | (Branched & { kind: 'unset' });

export const UNSET: Value = { kind: 'unset' };
export const NULL: Value = { kind: 'null', text: 'null' };
export const EMPTY_OBJECT: ObjectValue = { kind: 'object', members: [] };
export const EMPTY_ARRAY: ArrayValue = { kind: 'array', items: [] };

export const stringValue = (text: string): Value => ({ kind: 'string', text: JSON.stringify(text) });
export const isSet = (value: Value): boolean => value.kind !== 'unset';

/** Of duplicate keys the last counts, as in JSON.parse. */
export const memberValue = (object: ObjectValue, key: string): Value =>
  object.members.findLast((member) => member.key === key && isSet(member.value))?.value ?? UNSET;

const MAX_ROWS = 1000;
const MAX_DEPTH = 24;

/** The tree of valid JSON text. Containers too large or too deep for a form stay whole, as `json` leaves. */
export function valueFromJson(text: string): Value {
  let rows = MAX_ROWS;
  function read(span: Span, depth: number): Value {
    const kind = kindOf(text, span);
    if (kind !== 'object' && kind !== 'array') return { kind, text: sliceOf(text, span) };
    const children = childrenOf(text, span);
    if (children.length > rows || depth > MAX_DEPTH) return { kind: 'json', text: compactJson(sliceOf(text, span)) };
    rows -= children.length;
    if (kind === 'array') return { kind, items: children.map((child) => read(child, depth + 1)) };
    const members = children.map((child): Member => {
      const member = { key: String(child.key), value: read(child, depth + 1) };
      const spelling = text.slice(child.from, stringEnd(text, child.from));
      return spelling === JSON.stringify(member.key) ? member : { ...member, spelling };
    });
    return { kind, members, exact: true };
  }
  return read(rootSpan(text), 0);
}

/** The items up to the last that is set: blank rows at the end of a list are not sent. */
const filledItems = ({ items }: ArrayValue) => items.slice(0, items.findLastIndex(isSet) + 1);

/** The value on one line. It is JSON unless `typingProblem` finds something. */
export function valueText(value: Value): string {
  switch (value.kind) {
    case 'unset':
      return '';
    case 'array':
      return `[${filledItems(value).map(valueText).join(',')}]`;
    case 'object': {
      const sent = value.members.filter((member) => isSet(member.value));
      return `{${sent.map((each) => `${each.spelling ?? JSON.stringify(each.key)}:${valueText(each.value)}`).join(',')}}`;
    }
    default:
      return value.kind === 'json' && !leafProblem(value) ? oneLineJson(value.text) : value.text;
  }
}

/** Why what was typed into this one box cannot be sent. */
export function leafProblem(value: Value): string | undefined {
  if (value.kind === 'number')
    return jsonProblem(value.text) || kindOf(value.text) !== 'number' ? 'Not a JSON number' : undefined;
  const problem = value.kind === 'json' ? jsonProblem(value.text) : undefined;
  return problem && `Not JSON: ${problem}`;
}

/** A message with the place that it is about, as in `lines[0].qty: Required`. */
export function located(path: JsonPath, message: string): string {
  const place = path.map((key, at) => (typeof key === 'number' ? `[${key}]` : at > 0 ? `.${key}` : key)).join('');
  return path.length > 0 ? `${place}: ${message}` : message;
}

/** The first thing in the tree that keeps it from being JSON. */
export function typingProblem(value: Value, path: JsonPath = []): string | undefined {
  if (value.kind === 'object') {
    for (const member of value.members) {
      const problem = typingProblem(member.value, [...path, member.key]);
      if (problem) return problem;
    }
  } else if (value.kind === 'array') {
    for (const [index, item] of filledItems(value).entries()) {
      const at = [...path, index];
      const problem = isSet(item) ? typingProblem(item, at) : located(at, 'Empty, but a later item is set');
      if (problem) return problem;
    }
  }
  const problem = leafProblem(value);
  return problem && located(path, problem);
}

/** The same text for two JSON texts that spell one value: `1.0` and `1`, but not two 64-bit neighbours. */
export function identityOf(json: string): string {
  const kind = kindOf(json);
  if (kind === 'string') return JSON.stringify(JSON.parse(json));
  if (kind === 'number') return Math.abs(Number(json)) <= Number.MAX_SAFE_INTEGER ? String(Number(json)) : json;
  return compactJson(json);
}

/** Undefined for a value that is unset or half typed. */
export const valueIdentity = (value: Value): string | undefined =>
  isSet(value) && !typingProblem(value) ? identityOf(valueText(value)) : undefined;
