import type { Row } from '../folds/row.ts';
import { FILTER_FIELDS, fieldNamed, type MarkOf, type RowTest } from './fields.ts';
import { payloadPattern } from './pattern.ts';
import { type Term, termsOf } from './terms.ts';

export interface Filter {
  /** Whether a row passes every term. `payloads` is called only if the fields pass and there is text to find. */
  matches(row: Row, payloads: (row: Row) => string[], markOf?: MarkOf): boolean;
  /** What is wrong with the first faulty term. Faulty terms are left out, and the others still apply. */
  mistake?: string;
  empty: boolean;
}

// A regular expression made from much more than this is too large to compile.
const LONGEST_VALUE = 1000;

/** A term's test, or what is wrong with it. */
function compileField({ field: name, value, quoted }: Term): RowTest | string {
  const field = fieldNamed(name);
  if (!field) {
    const names = FILTER_FIELDS.map((each) => each.name).join(', ');
    return `There is no field “${name}”. Use one of ${names}, or put the text in quotes to search for it.`;
  }
  const advice = `${name} takes ${field.takes}, as in ${name}:${field.example}`;
  const tests: RowTest[] = [];
  for (const choice of quoted ? [value] : value.split(',')) {
    if (choice === '') return `A value is missing: ${advice}.`;
    const test = field.compile(choice);
    if (!test) return `“${choice}” does not fit: ${advice}.`;
    tests.push(test);
  }
  return tests.reduce((one, other) => (row, markOf) => one(row, markOf) || other(row, markOf));
}

export function parseFilter(filter: string): Filter {
  const fields: RowTest[] = [];
  const texts: { pattern: RegExp; negated: boolean }[] = [];
  let mistake: string | undefined;
  for (const term of termsOf(filter)) {
    const { value, negated } = term;
    if (value.length > LONGEST_VALUE) mistake ??= `“${value.slice(0, 20)}…” is past the limit of 1,000 characters.`;
    else if (term.unclosed) mistake ??= `The quote before “${value}” is not closed.`;
    else if (term.field === undefined) texts.push({ pattern: payloadPattern(value), negated });
    else {
      const test = compileField(term);
      if (typeof test === 'string') mistake ??= test;
      else fields.push(negated ? (row, markOf) => !test(row, markOf) : test);
    }
  }
  return {
    mistake,
    empty: fields.length + texts.length === 0,
    matches(row, payloads, markOf) {
      for (const test of fields) if (!test(row, markOf)) return false;
      if (texts.length === 0) return true;
      const searched = payloads(row);
      return texts.every(({ pattern, negated }) => searched.some((text) => pattern.test(text)) !== negated);
    },
  };
}
