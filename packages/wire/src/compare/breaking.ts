// Says, in words, why a client that was written for one definition may fail with the next.
import { cutTo } from '../cut.ts';
import { asArray, asObject, asString, type JsonObject, parseJson } from '../json/values.ts';
import { formatCount } from '../units.ts';
import { type Narrowing, narrowings } from './narrowings.ts';
import { formatPath } from './path.ts';

const MOST_NAMED = 5;
const MOST_CHARS = 80;

const short = (text: string) => cutTo(text, MOST_CHARS);

function listed(words: string[], joiner = 'or'): string {
  const more = words.length - MOST_NAMED;
  const named = [...words.slice(0, MOST_NAMED).map(short), ...(more > 0 ? [`${formatCount(more)} more`] : [])];
  return named.length > 1 ? `${named.slice(0, -1).join(', ')} ${joiner} ${named.at(-1)}` : named.join('');
}

function lostWords({ types, values }: { types: string[]; values: string[] }): string {
  const plurals = types.flatMap((type) => {
    if (type === 'number') return types.includes('integer') ? 'numbers' : 'fractions';
    return type === 'integer' && types.includes('number') ? [] : `${type}s`;
  });
  return listed([...plurals, ...values]);
}

const placeOf = (at: Narrowing['at']) =>
  at
    .map((key) => (key === null ? '[*]' : formatPath([key]).replace(/^\.\[/, '[')))
    .join('')
    .replace(/^\./, '');

const subjectOf = (at: Narrowing['at'], part: string, whole: string) =>
  at.length > 0 ? `${part} ${placeOf(at)}` : whole;

function inputReason(found: Narrowing): string {
  const subject = subjectOf(found.at, 'Argument', 'The input');
  switch (found.kind) {
    case 'required':
      return `${subject} is now required.`;
    case 'refused':
      return `${subject} is no longer accepted.`;
    case 'closed':
      return `${subject} no longer takes anything that it does not declare.`;
    case 'lost':
      return `${subject} no longer takes ${lostWords(found)}.`;
    case 'listed':
      return `${subject} now takes only ${listed(found.values)}.`;
    case 'limit':
      return `${subject} now has ${short(found.tight)}${found.loose ? `, where it had ${short(found.loose)}` : ''}.`;
    case 'unknown':
      return 'The input schema is too complex to compare, so its change counts as breaking.';
  }
}

/** Here the new schema is the wide one: it allows a result that the old one ruled out. */
function outputReason(found: Narrowing): string {
  const subject = subjectOf(found.at, 'Output', 'The output');
  switch (found.kind) {
    case 'required':
      return `${subject} may now be missing.`;
    case 'refused':
      return `${subject} may now be present, which the old schema forbids.`;
    case 'closed':
      return `${subject} may now hold more than it declares.`;
    case 'lost':
      return `${subject} may now hold ${lostWords(found)}.`;
    case 'listed':
      return `${subject} is no longer limited to ${listed(found.values, 'and')}.`;
    case 'limit':
      return `${subject} no longer has ${short(found.tight)}${found.loose ? `, but ${short(found.loose)}` : ''}.`;
    case 'unknown':
      return 'The output schema is too complex to compare, so its change counts as breaking.';
  }
}

const requiredOf = (args: unknown) =>
  asArray(args).flatMap((each) => (asObject(each).required === true ? (asString(asObject(each).name) ?? []) : []));

const OBJECT: JsonObject = { type: 'object' };

/** For each field of a definition that can break a client. */
const FIELDS = new Map<unknown, (before: unknown, after: unknown) => string[]>([
  ['inputSchema', (before, after) => narrowings(before, after, OBJECT).map(inputReason)],
  [
    'outputSchema',
    (before, after) =>
      before && !after ? ['The output no longer has a schema.'] : narrowings(after, before).map(outputReason),
  ],
  [
    'execution',
    (before, after) =>
      asObject(after).taskSupport === 'required' && asObject(before).taskSupport !== 'required'
        ? ['It must now be called as a task.']
        : [],
  ],
  [
    'arguments',
    (before, after) => {
      const had = new Set(requiredOf(before));
      return requiredOf(after).flatMap((name) => (had.has(name) ? [] : inputReason({ at: [name], kind: 'required' })));
    },
  ],
]);

/** Why the changes to these `fields` of a tool or prompt break its callers; nothing if they do not. */
export function breakingReasons(before: string, after: string, fields: Iterable<unknown>): string[] {
  const checked = [...fields].filter((field) => FIELDS.has(field)).map(String);
  if (checked.length === 0) return [];
  const [old, now] = [asObject(parseJson(before)), asObject(parseJson(after))];
  return [...new Set(checked.flatMap((field) => FIELDS.get(field)?.(old[field], now[field]) ?? []))];
}
