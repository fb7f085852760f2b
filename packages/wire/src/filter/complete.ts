import { FILTER_FIELDS, fieldNamed } from './fields.ts';
import { quoteValue, termsOf } from './terms.ts';

export interface Completion {
  label: string;
  help?: string;
  /** The whole filter once this is accepted, and where the caret goes. */
  filter: string;
  caret: number;
}

const MOST = 50;

/** What could go at the caret. `known` has values for the fields that depend on the server, by field name. */
export function completeFilter(filter: string, caret: number, known: Record<string, readonly string[]>): Completion[] {
  const term = termsOf(filter).find(({ start, end }) => start <= caret && caret <= end);
  if (term?.quoted) return [];
  const put = (from: number, text: string) => ({
    filter: filter.slice(0, from) + text + filter.slice(term?.end ?? caret).trimStart(),
    caret: from + text.length,
  });

  if (term?.field === undefined) {
    const typed = term && term.value !== '-' ? term.value.toLowerCase() : '';
    const from = term && typed ? term.valueStart : (term?.end ?? caret);
    const rest = filter.slice(term?.end ?? caret);
    return FILTER_FIELDS.filter(({ name }) => name.startsWith(typed)).map(({ name, help, example }) => ({
      label: `${name}:`,
      help: `${help}, as in ${name}:${example}`,
      filter: `${filter.slice(0, from)}${name}:${/^\S/.test(rest) ? ' ' : ''}${rest}`,
      caret: from + name.length + 1,
    }));
  }

  const field = fieldNamed(term.field);
  if (!field) return [];
  const chosen = term.value.lastIndexOf(',') + 1;
  const typed = term.value.slice(chosen).toLowerCase();
  // Quotes go round a whole value, so one that needs them cannot join a list.
  const served = (known[field.name] ?? []).map(quoteValue).filter((value) => chosen === 0 || !value.startsWith('"'));
  return [...new Set([...field.suggestions, ...served])]
    .filter((value) => value.toLowerCase().includes(typed) && value.toLowerCase() !== typed)
    .slice(0, MOST)
    .map((value) => ({ label: value, ...put(term.valueStart + chosen, `${value} `) }));
}
