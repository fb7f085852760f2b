// Turns the validator's flat list of failed keywords into the few problems that a person can act on.
import type { OutputUnit } from '@cfworker/json-schema';
import { addTo, asArray, asObject, countOf, type JsonObject, pointerKeys } from '@wirebench/wire';

export interface Problem {
  path: (string | number)[];
  message: string;
  /** About something that has not been filled in, which is no fault until the person tries to send. */
  missing?: true;
}

export interface Subject {
  instance: unknown;
  /** The subschema that holds the keyword at this location. */
  ownerOf: (keywordLocation: string) => JsonObject;
  /** A value of the schema, with the digits that it was written with. */
  show: (value: unknown) => string;
}

/** Keywords that fail only because something inside them did. */
const WRAPPERS = new Set(
  `$ref $dynamicRef $recursiveRef allOf if properties patternProperties additionalProperties unevaluatedProperties
  items prefixItems additionalItems unevaluatedItems dependentSchemas propertyNames`.split(/\s+/),
);

const BOUNDS = new Map([
  ['minimum', 'at least'],
  ['maximum', 'at most'],
  ['exclusiveMinimum', 'more than'],
  ['exclusiveMaximum', 'less than'],
  ['multipleOf', 'a multiple of'],
]);

const UNITS = new Map([
  ['Length', 'character'],
  ['Items', 'item'],
  ['Properties', 'key'],
]);

const withArticle = (type: unknown) =>
  type === 'null' ? 'null' : `${/^[aeiou]/.test(String(type)) ? 'an' : 'a'} ${String(type)}`;

function wording({ keyword, keywordLocation, error }: OutputUnit, subject: Subject): string {
  const owner = subject.ownerOf(keywordLocation);
  const stated = owner[keyword];
  const unit = UNITS.get(keyword.slice(3));
  if (BOUNDS.has(keyword)) return `Must be ${BOUNDS.get(keyword)} ${subject.show(stated)}`;
  if (unit) return `Must have at ${keyword.startsWith('min') ? 'least' : 'most'} ${countOf(Number(stated), unit)}`;
  switch (keyword) {
    case 'type':
      return `Must be ${[stated].flat().map(withArticle).join(' or ')}`;
    case 'const':
      return `Must be ${subject.show(stated)}`;
    case 'enum': {
      const members = asArray(stated);
      return `Must be one of ${members.slice(0, 6).map(subject.show).join(', ')}${members.length > 6 ? ', …' : ''}`;
    }
    case 'pattern':
      return `Must match ${String(stated)}`;
    case 'format':
      return `Not a valid ${String(stated)}`;
    case 'uniqueItems':
      return 'Must not hold the same item twice';
    case 'false':
    case 'not':
      return 'divisor' in owner ? `Must be a multiple of ${subject.show(owner.divisor)}` : 'Not allowed by the schema';
    default:
      return error;
  }
}

function pathOf(pointer: string, instance: unknown): Problem['path'] {
  let value = instance;
  return pointerKeys(pointer).map((key) => {
    const step = Array.isArray(value) ? Number(key) : key;
    value = typeof step === 'number' ? asArray(value)[step] : asObject(value)[step];
    return step;
  });
}

/** A branch of the wrong type, or with another discriminator, is not the one that was meant. */
function isRuledOut(branch: OutputUnit[], union: OutputUnit): boolean {
  const depth = (unit: OutputUnit) => unit.instanceLocation.split('/').length;
  return branch.some((unit) => {
    const below = depth(unit) - depth(union);
    return unit.keyword === 'const' ? below <= 1 : unit.keyword === 'type' && below === 0;
  });
}

function explainUnion(union: OutputUnit, inner: OutputUnit[], subject: Subject): Problem[] {
  const path = pathOf(union.instanceLocation, subject.instance);
  if (inner.length === 0 || /\((?!0 )\d+ matches/.test(union.error))
    return [{ path, message: 'Must match exactly one of the alternatives' }];
  const branches = new Map<string | undefined, OutputUnit[]>();
  for (const unit of inner) {
    const index = unit.keywordLocation.slice(union.keywordLocation.length).split('/')[1];
    addTo(branches, index, unit);
  }
  const [best, next] = [...branches.values()]
    .filter((branch) => !isRuledOut(branch, union))
    .map((branch) => explainAll(branch, subject))
    .toSorted((a, b) => a.length - b.length);
  if (best && best.length !== next?.length) return best;
  const problem = { path, message: 'Matches none of the alternatives' };
  return [best?.every((each) => each.missing) ? { ...problem, missing: true } : problem];
}

function explainAll(units: OutputUnit[], subject: Subject): Problem[] {
  const problems: Problem[] = [];
  for (let at = 0, unit = units[0]; unit; unit = units[++at]) {
    const path = pathOf(unit.instanceLocation, subject.instance);
    const absent = /^Instance (?:has ".*" but )?does not have (?:required property )?"(.*)"\.$/s.exec(unit.error)?.[1];
    if (unit.keyword === 'anyOf' || unit.keyword === 'oneOf') {
      const from = at + 1;
      while (units[at + 1]?.keywordLocation.startsWith(`${unit.keywordLocation}/`)) at++;
      problems.push(...explainUnion(unit, units.slice(from, at + 1), subject));
    } else if (absent !== undefined) problems.push({ path: [...path, absent], message: 'Required', missing: true });
    else if (!WRAPPERS.has(unit.keyword) && unit.keyword !== 'dependencies') {
      const message = wording(unit, subject);
      const aboutKey = /\/propertyNames\/[^/]+$/.test(unit.keywordLocation);
      problems.push({ path, message: aboutKey ? `The key: ${message}` : message });
    }
  }
  return problems;
}

export function explain(units: OutputUnit[], subject: Subject): Problem[] {
  // The validator gives a `false` schema the instance's location; it belongs under the keyword reported before it.
  const placed = units.map((unit, at) =>
    unit.keyword === 'false' ? { ...unit, keywordLocation: `${units[at - 1]?.keywordLocation ?? '#'}/false` } : unit,
  );
  const distinct = new Map(explainAll(placed, subject).map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()];
}
