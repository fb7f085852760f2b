// Holds a value to a server's schema, with bounded work. Where the bound is met, it says so rather than guess.
import { format, Validator } from '@cfworker/json-schema';
import { asObject, eachSchema, isObject, type JsonObject, pointedTo } from '@wirebench/wire';
import { explain, type Mismatch } from './explain.ts';
import { compilePattern, worstSteps } from './pattern.ts';
import { dialectOf } from './dialects.ts';

/** Only a hostile schema meets this: the limit on steps comes first, and is the same on every machine. */
const backstopMs = (steps: number) => 1000 + steps / 100;
/** For the search for further mismatches, once there is one. */
const FURTHER_STEPS = 20_000;
const PATTERN_STEPS = 2e7;
/** `uniqueItems` compares every pair. */
const MOST_UNIQUE = 1000;
const PATTERN_FORMAT = 'wirebench-pattern ';
/** Under these, a check that is passed over can make a good value fail. */
const INVERTING = ['not', 'oneOf', 'if', 'maxContains'];
const UNCHECKED: Verdict = { found: [], partial: true };

function extent(value: unknown, most = { items: 0, key: 0 }) {
  if (Array.isArray(value)) most.items = Math.max(most.items, value.length);
  else if (isObject(value)) for (const key in value) most.key = Math.max(most.key, key.length);
  if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) extent(inner, most);
  return most;
}

export interface Verdict {
  found: Mismatch[];
  /** Whether some of the schema was not applied. */
  partial: boolean;
}

/** `steps` is how many times a subschema may be applied. `masked` says that masks may stand in the value. */
export function mismatches(
  original: JsonObject,
  value: unknown,
  revision: string,
  steps: number,
  masked: boolean,
): Verdict {
  const draft = dialectOf(original, revision);
  if (!draft) return UNCHECKED;
  const schema = structuredClone(original);
  const deadline = Date.now() + backstopMs(steps);
  const formats: string[] = [];
  let [left, passedOver, inverts] = [steps, false, false];
  let found: Mismatch[] = [];
  let size: ReturnType<typeof extent> | undefined;
  const step = () => {
    if (--left < 0 || Date.now() > deadline) throw new RangeError('The schema takes too much work.');
  };

  function prepare(each: JsonObject): void {
    const { pattern, $ref } = each;
    inverts ||= INVERTING.some((keyword) => keyword in each);
    // Formats are annotations. The validator's hook for them is where a pattern can see its text before it runs.
    delete each.format;
    delete each.pattern;
    delete each.$schema;
    if (typeof pattern === 'string') {
      const compiled = compilePattern(pattern);
      formats.push((each.format = PATTERN_FORMAT + pattern));
      format[PATTERN_FORMAT + pattern] = (text) => {
        if (compiled && worstSteps(pattern, text.length) <= PATTERN_STEPS) return compiled.test(text);
        return (passedOver = true);
      };
    }
    if (each.uniqueItems && (size ??= extent(value)).items > MOST_UNIQUE)
      [each.uniqueItems, passedOver] = [false, true];
    for (const source in asObject(each.patternProperties))
      if (worstSteps(source, (size ??= extent(value)).key) > PATTERN_STEPS / 100) left = 0;
    // The validator reads `$ref` each time that it applies a schema.
    Object.defineProperty(each, '$ref', { enumerable: false, get: () => (step(), $ref) });
  }

  try {
    const prepared = new Set<JsonObject>();
    eachSchema(schema, (each) => prepared.add(each));
    // A `$ref` may also point into a keyword that no dialect knows.
    if (hidesSchemas(schema, prepared)) return UNCHECKED;
    for (const each of prepared) prepare(each);
    left += left > 0 ? 2 * prepared.size : 0;
    const look = (shortCircuit: boolean) => new Validator(schema, { draft, shortCircuit }).validate(value).errors;
    // The first mismatch is sought alone: a fault in every row of a large value would use up the steps.
    const first = look(true);
    if (first.length > 0 && !(passedOver && inverts)) {
      found = explain(first, value, masked);
      // If that one is only a mask, the search goes on as before.
      if (found.length > 0) left = Math.min(left, FURTHER_STEPS);
      const all = look(false);
      if (!(passedOver && inverts)) found = explain(all, value, masked);
    }
    return { found, partial: passedOver };
  } catch {
    // Out of steps or stack, or a reference that leads nowhere, which has a finding of its own.
    return { found, partial: true };
  } finally {
    for (const name of formats) delete format[name];
  }
}

function hidesSchemas(root: JsonObject, known: Set<JsonObject>): boolean {
  return [...known].some(({ $ref }) => {
    if (typeof $ref !== 'string' || !$ref.includes('#/')) return false;
    const target = pointedTo(root, $ref.slice($ref.indexOf('#') + 1));
    return typeof target !== 'boolean' && !known.has(target as JsonObject);
  });
}
