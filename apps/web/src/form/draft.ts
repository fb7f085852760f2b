// What the person has entered so far, as plain data that can be stored. The form and the JSON editor edit the same one.
import { indentJson, jsonProblem } from '@wirebench/wire';
import { type Defaults, withDefaults } from './defaults.ts';
import { rootShape } from './schema/root.ts';
import { EMPTY_OBJECT, typingProblem, type Value, valueFromJson, valueText } from './value.ts';

/** Whichever view was edited last holds the truth, so neither ever rewrites what was typed in the other. */
export type Draft = { defaults: Defaults } & ({ kind: 'form'; value: Value } | { kind: 'json'; text: string });

export type Outcome = { text: string } | { problem: string };

/** `all` fills in every default, as a server's question needs; `required` only those of required properties. */
export function newDraft(schema: string, defaults: Defaults): Draft {
  return { kind: 'form', defaults, value: withDefaults(EMPTY_OBJECT, rootShape(schema), defaults) };
}

/** Holds exactly this JSON: the schema adds nothing to it. */
export function draftFromJson(json: string): Draft {
  return { kind: 'json', defaults: 'required', text: jsonProblem(json) ? json : indentJson(json) };
}

/** The draft as the form shows it. Text that is not JSON becomes one box, to be mended there or in the editor. */
export function draftValue(draft: Draft, schema: string): Value {
  if (draft.kind === 'form') return withDefaults(draft.value, rootShape(schema), draft.defaults);
  return jsonProblem(draft.text) ? { kind: 'json', text: draft.text } : valueFromJson(draft.text);
}

/** The draft as the JSON editor shows it, half-typed values included. */
export function draftText(draft: Draft, schema: string): string {
  if (draft.kind === 'json') return draft.text;
  const value = draftValue(draft, schema);
  return value.kind === 'json' || typingProblem(value) ? valueText(value) : indentJson(valueText(value));
}

/** Exactly what is sent, on one line, or why nothing can be. */
export function draftJson(draft: Draft, schema: string): Outcome {
  const value: Value = draft.kind === 'json' ? { kind: 'json', text: draft.text } : draftValue(draft, schema);
  const problem = typingProblem(value);
  return problem ? { problem } : { text: valueText(value) };
}
