// Lends schemas to Monaco's JSON worker for completion and hovers.
import type { editor } from 'monaco-editor/editor';
import { getWorker, jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { unreadable } from '../form/schema/root.ts';

const DEADLINE_MS = 4000;

const schemas = new Map<string, unknown>();

/** Monaco restarts its worker on every change of options, which also ends one that is stuck. */
function publish() {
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

/** Completes `model` from `schema` until the returned function is called, or until the schema stalls the worker. */
export function completeFrom(model: editor.ITextModel, schema: string): () => void {
  const address = model.uri.toString();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  function withdraw() {
    clearTimeout(deadline);
    watching.dispose();
    if (schemas.delete(address)) publish();
  }
  async function watch() {
    const worker = await (await getWorker())(model.uri);
    if (deadline !== undefined) return;
    deadline = setTimeout(withdraw, DEADLINE_MS);
    await worker.getMatchingSchemas(address);
    clearTimeout(deadline);
    deadline = undefined;
  }
  const watching = model.onDidChangeContent(() => void watch());
  if (!unreadable(schema)) {
    schemas.set(address, JSON.parse(schema, harmless));
    publish();
  }
  return withdraw;
}
