// The parts that sentences are made of. Whatever a message holds, each is short and none throws.
import { startOf } from '../../cut.ts';
import { compactJson } from '../../json/edit.ts';
import { entriesAt, type JsonPath, textAt } from '../../json/spans.ts';
import { asObject, asString, type JsonObject, parseJson } from '../../json/values.ts';
import { countOf, formatCount } from '../../units.ts';
import type { FieldPath } from '../excerpt.ts';

/** One sentence, and the fields that it rests on. */
export interface Telling {
  sentence: string;
  fields: FieldPath[];
}

/** A message's `params`, `result` or `error`, and what is known around it. Paths start at that member. */
export interface Subject {
  body: JsonObject;
  /** The body's JSON text, from which values are quoted so that their digits are kept. */
  text: string;
  server: string;
  /** For a reply: the method of its request, and the tool, prompt or resource that it named. */
  method: string;
  name?: string;
}

export type Teller = (subject: Subject) => Telling;

/** A table in which a method such as `constructor` finds nothing. */
export const tellers = (table: Record<string, Teller>) => new Map(Object.entries(table));

/** A field is a key, keys with spaces between them, or a path. */
export const tell = (sentence: string, ...fields: (string | FieldPath)[]): Telling => ({
  sentence,
  fields: fields.map((field) => (typeof field === 'string' ? field.split(' ') : field)),
});

export const under = (member: string, { sentence, fields }: Telling, ...more: FieldPath[]): Telling => ({
  sentence,
  fields: [...more, ...fields.map((field) => [member, ...field])],
});

export function short(text: string, most = 60): string {
  const line = startOf(text, most * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > most || text.length > most * 4 ? `${startOf(line, most)}…` : line;
}

/** A name from a message, or `otherwise` where it has none. */
export const named = (value: unknown, otherwise = 'something unnamed'): string =>
  short(asString(value) ?? '') || otherwise;

/** The start of an id is enough to tell tasks apart. */
export const taskNamed = (id: unknown): string => `task ${short(asString(id) ?? '', 8) || 'without an id'}`;

export const quoted = (text: string, most = 90): string => `“${short(text, most)}”`;

/** `lead` and the quoted text, if the value is a text. */
export const saying = (lead: string, value: unknown): string =>
  typeof value === 'string' && value.trim() !== '' ? lead + quoted(value) : '';

function shown(json: string): string {
  const text = json.startsWith('"') ? asString(parseJson(json)) : undefined;
  if (text !== undefined) return quoted(text, 40);
  return short(json.length > 4000 ? json : compactJson(json), 40);
}

/** The value at a path, as it was written. */
export function valueAt(text: string, ...path: JsonPath): string | undefined {
  const json = textAt(text, path);
  return json === undefined ? undefined : shown(json);
}

export function listed(items: string[], most = 3, total = items.length): string {
  const some = items.slice(0, total > most + 1 ? most : most + 1);
  const all = total > some.length ? [...some, `${formatCount(total - some.length)} more`] : some;
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} and ${all.at(-1)}` : (all[0] ?? '');
}

export const namesOf = (values: unknown[], most = 3): string =>
  listed(
    values.slice(0, most + 1).map((value) => named(value, '?')),
    most,
    values.length,
  );

/** An object's members as "a = 1 and b = “x”". */
export function membersAt(text: string, ...path: JsonPath): string {
  const entries = entriesAt(text, path);
  return listed(
    entries.slice(0, 3).map(([key, json]) => `${short(key, 30)} = ${shown(json)}`),
    2,
    entries.length,
  );
}

export const withArguments = (text: string, ...path: JsonPath): string =>
  `with ${membersAt(text, ...path) || 'no arguments'}`;

export function capabilitiesOf(value: unknown): string {
  const { extensions, experimental: _, ...core } = asObject(value);
  const more = Object.keys(asObject(extensions)).map((id) =>
    id.replace('io.modelcontextprotocol/', '').replace(/^ui$/, 'apps'),
  );
  return namesOf([...new Set([...Object.keys(core), ...more])], 6);
}

/** "the text “…”", or a count of blocks. */
export function contentOf(value: unknown): string {
  const blocks = [value ?? []].flat().map(asObject);
  const [first] = blocks;
  if (!first) return 'no content';
  if (blocks.length === 1 && typeof first.text === 'string')
    return /^\s*[{[]/.test(first.text)
      ? `${countOf(first.text.length, 'character')} of text`
      : `the text ${quoted(first.text, 70)}`;
  const types = [...new Set(blocks.map(({ type }) => type))];
  return `${countOf(blocks.length, 'block')} of content (${namesOf(types)})`;
}

export const contentFields = (member: string): FieldPath[] =>
  ['text', 'mimeType', 'uri'].map((field) => [member, '*', field]);
