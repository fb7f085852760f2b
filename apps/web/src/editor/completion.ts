// Lends schemas to Monaco's JSON worker for completion and hovers.
import type { editor } from 'monaco-editor/editor';
import { getWorker, jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { unreadable } from '../form/schema/root.ts';

const DEADLINE_MS = 8000;

const schemas = new Map<string, unknown>();
let deadline: ReturnType<typeof setTimeout> | undefined;

/** Monaco restarts its worker on every change of options, which also ends one that is stuck. */
function publish() {
  clearTimeout(deadline);
  deadline = undefined;
  jsonDefaults.setDiagnosticsOptions({
    validate: true,
    comments: 'error',
    trailingCommas: 'error',
    enableSchemaRequest: false,
    schemaRequest: 'ignore',
    // Monaco rounds numbers and knows no `nullable`, so schema markers come from the form's own check.
    schemaValidation: 'ignore',
    schemas: Array.from(schemas, ([model, schema]) => ({ uri: `${model}.schema`, fileMatch: [model], schema })),
  });
}

publish();

const isRounded = (value: unknown) => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** Leaves out patterns, which can run for ever; Markdown, which can link anywhere; and values that lost digits. */
function harmless(key: string, value: unknown): unknown {
  const dropped =
    key === 'patternProperties' ||
    (typeof value === 'string' && (key === 'pattern' || key === 'markdownDescription')) ||
    key === 'markdownEnumDescriptions' ||
    key === 'defaultSnippets' ||
    (['default', 'const', 'enum', 'examples'].includes(key) && [value].flat().some(isRounded));
  return dropped ? undefined : value;
}

/** References that multiply can keep the worker busy for ever. Then it goes on without schemas. */
async function watchWorker(model: editor.ITextModel) {
  if (deadline !== undefined) return;
  const own = setTimeout(() => {
    schemas.clear();
    publish();
  }, DEADLINE_MS);
  deadline = own;
  const answer = async () => (await (await getWorker())(model.uri)).getMatchingSchemas(model.uri.toString());
  await Promise.allSettled([answer()]);
  clearTimeout(own);
  if (deadline === own) deadline = undefined;
}

/** Completes `model` from `schema` until the returned function is called. */
export function completeFrom(model: editor.ITextModel, schema: string): (() => void) | undefined {
  if (unreadable(schema)) return undefined;
  schemas.set(model.uri.toString(), JSON.parse(schema, harmless));
  publish();
  void watchWorker(model);
  const watching = model.onDidChangeContent(() => void watchWorker(model));
  return () => {
    watching.dispose();
    schemas.delete(model.uri.toString());
    publish();
  };
}
