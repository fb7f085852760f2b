// What each host was seen to refuse or rewrite. None of it was tried against a live host, and hosts change.
import { asArray, asObject } from '@wirebench/wire';
import { quote } from '../words.ts';
import {
  anyKeyword,
  anySchema,
  at,
  hasType,
  invalidIn,
  nameWithin,
  type Quirk,
  rootKeyword,
  typeList,
  unknownRequired,
} from './quirk.ts';

const GITHUB = 'https://github.com';
const COPILOT_NORMALIZER = `${GITHUB}/microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts`;
const GEMINI_CLI = `${GITHUB}/google-gemini/gemini-cli/blob/009b0d84de89b531703ad5bc9e7cda906ad3c6a1/docs/tools/mcp-server.md`;

const RENAME = 'Name the tool with letters, digits, `_` and `-`, and keep it short, since hosts add a prefix.';
const FLATTEN = 'Make the root a plain object, and put the alternatives inside a property.';
const ADD_ITEMS = 'Give the array an `items` schema.';
const ONE_TYPE = 'Give the property one type, and leave it out of `required` if it is optional.';
const MEND = 'Correct the keyword that is named.';
const CLAUDE_SCHEMAS = `${GITHUB}/hyperdxio/hyperdx/pull/2925`;
const FEWER = 'Offer fewer tools, or split the server.';

const claude: Record<string, Quirk> = {
  name: {
    effect: 'refuses',
    title: 'Names have at most 64 letters, digits, `_` or `-` (128 in the API)',
    fix: RENAME,
    source: `${GITHUB}/anthropics/claude-code/issues/36921`,
    seen: '2026-03',
    inTool: nameWithin('\\w-', 64),
  },
  'property-name': {
    effect: 'refuses',
    title: 'Argument names have 1 to 64 letters, digits, `_`, `.` or `-`',
    fix: 'Rename the argument, and map it to its old name inside the server.',
    source: `${GITHUB}/anthropics/claude-code/issues/79418`,
    seen: '2026-07',
    inTool({ root }) {
      const key = Object.keys(asObject(root.properties)).find((each) => !/^[\w.-]{1,64}$/.test(each));
      return key === undefined ? undefined : at(['inputSchema', 'properties', key], 'is not a name that it takes');
    },
  },
  'root-combinator': {
    effect: 'refuses',
    title: 'No `oneOf`, `allOf` or `anyOf` at the top level',
    fix: FLATTEN,
    source: `${GITHUB}/anthropics/claude-code/issues/45106`,
    seen: '2026-04',
    inTool: rootKeyword('oneOf', 'allOf', 'anyOf'),
  },
  schema: {
    effect: 'refuses',
    routine: true,
    title: 'The schema is valid in 2020-12',
    fix: MEND,
    source: CLAUDE_SCHEMAS,
    seen: '2026-08',
    inTool: invalidIn('2020-12'),
  },
  tuple: {
    effect: 'refuses',
    title: 'No list under `items`, as draft-07 writes a tuple',
    fix: 'Use one `items` schema with `minItems` and `maxItems`, since no tuple form suits every host.',
    source: CLAUDE_SCHEMAS,
    seen: '2026-08',
    inTool: anySchema(({ items }) => Array.isArray(items) && 'has a list under items'),
  },
  'boolean-schema': {
    effect: 'refuses',
    title: 'No `true` or `false` as a property’s schema; all of the server’s tools are dropped',
    fix: 'Write `{}` in place of `true`, and leave out a property that is `false`.',
    source: `${GITHUB}/anthropics/claude-code/issues/82949`,
    seen: '2026-07',
    inTool: anySchema(({ properties }) => {
      const [key] = Object.entries(asObject(properties)).find(([, schema]) => typeof schema === 'boolean') ?? [];
      return key !== undefined && `has a boolean as the schema of ${quote(key)}`;
    }),
  },
};

const openai: Record<string, Quirk> = {
  name: {
    effect: 'refuses',
    title: 'Names have at most 64 letters, digits, `_` or `-`',
    fix: RENAME,
    source: `${GITHUB}/openai/codex/issues/8174`,
    seen: '2025-12',
    inTool: nameWithin('\\w-', 64),
  },
  'array-items': {
    effect: 'refuses',
    title: 'An array has `items`',
    fix: ADD_ITEMS,
    source: `${GITHUB}/spacelift-io/spacectl/issues/402`,
    seen: '2026-03',
    inTool: anySchema((schema) => hasType(schema, 'array') && !('items' in schema) && 'is an array without items'),
  },
  'root-properties': {
    effect: 'refuses',
    title: 'The root object has `properties`',
    fix: 'Add `"properties": {}` to a tool that takes no arguments.',
    source: `${GITHUB}/Azure/azure-mcp/issues/197`,
    seen: '2025-05',
    inTool: ({ root }) =>
      root.type === 'object' && !('properties' in root) ? at(['inputSchema'], 'has no properties') : undefined,
  },
  'format-uri': {
    effect: 'refuses',
    title: 'No `"format": "uri"`',
    fix: 'Drop the format, and say in the description that the value is a URI.',
    source: `${GITHUB}/tailcallhq/forgecode/issues/2974`,
    seen: '2026-04',
    inTool: anySchema(({ format }) => format === 'uri' && 'has the format "uri"'),
  },
};

const STRICT_DOCS =
  'https://dev.to/multigrid/testing-strict-mode-for-structured-outputs-the-way-you-can-actually-test-it-5056';

/** What strict mode asks beyond the above. A developer must switch it on. */
const openaiStrict: Record<string, Quirk> = {
  required: {
    effect: 'refuses',
    routine: true,
    title: '`required` lists exactly the keys of `properties`',
    fix: 'Require every property, and let an optional one be null.',
    source: `${GITHUB}/camel-ai/camel/issues/2629`,
    seen: '2025-06',
    inTool: anySchema((schema) => {
      const required = new Set(asArray(schema.required));
      const odd = Object.keys(asObject(schema.properties)).find((key) => !required.has(key)) ?? unknownRequired(schema);
      return odd !== undefined && `does not have ${quote(odd)} in both properties and required`;
    }),
  },
  closed: {
    effect: 'refuses',
    routine: true,
    title: 'Every object has `"additionalProperties": false`',
    fix: 'Close every object with `"additionalProperties": false`.',
    source: STRICT_DOCS,
    inTool: anySchema(
      (schema) => hasType(schema, 'object') && schema.additionalProperties !== false && 'allows additional properties',
    ),
  },
  root: {
    effect: 'refuses',
    routine: true,
    title: 'No `anyOf` at the top level',
    fix: FLATTEN,
    source: STRICT_DOCS,
    inTool: rootKeyword('anyOf'),
  },
  size: {
    effect: 'refuses',
    routine: true,
    title: 'At most 5,000 properties and 10 levels',
    fix: 'Flatten the arguments, or split the tool.',
    source: STRICT_DOCS,
    inTool({ nodes }) {
      const total = nodes.reduce((sum, { schema }) => sum + Object.keys(asObject(schema.properties)).length, 0);
      if (total > 5000) return at(['inputSchema'], `has ${total} properties`);
      const deep = nodes.find(({ path }) => path.filter((step) => step === 'properties').length > 10);
      return deep && at(deep.path, 'is more than 10 levels deep');
    },
  },
};

const gemini: Record<string, Quirk> = {
  name: {
    effect: 'refuses',
    title: 'Names start with a letter or `_`, and have at most 64 letters, digits, `_`, `.` or `-`',
    fix: 'Start the name with a letter, and go on with letters, digits, `_` and `-`.',
    source: `${GITHUB}/CherryHQ/cherry-studio/issues/4087`,
    seen: '2025-03',
    inTool: (tool) =>
      /^[\d.-]/.test(tool.name)
        ? { path: ['name'], what: `its name starts with ${quote(tool.name[0])}` }
        : nameWithin('\\w.-', 64)(tool),
  },
  'additional-properties': {
    effect: 'refuses',
    title: 'No `additionalProperties` in the API’s `parameters`',
    fix: 'Leave out `additionalProperties`, and refuse unknown arguments in the server.',
    source: `${GITHUB}/promptfoo/promptfoo/issues/6902`,
    seen: '2026-01',
    inTool: anyKeyword('additionalProperties'),
  },
  const: {
    effect: 'refuses',
    title: 'No `const` in the API’s `parameters`',
    fix: 'Use an `enum` of one string.',
    source: `${GITHUB}/taylorwilsdon/google_workspace_mcp/issues/1099`,
    seen: '2026-09',
    inTool: anyKeyword('const'),
  },
  'type-list': {
    effect: 'refuses',
    title: 'No list of types in the API’s `parameters`',
    fix: ONE_TYPE,
    source: `${GITHUB}/taylorwilsdon/google_workspace_mcp/issues/1099`,
    seen: '2026-09',
    inTool: typeList,
  },
  keyword: {
    effect: 'refuses',
    title:
      'No `propertyNames`, `patternProperties`, `exclusiveMinimum` or `exclusiveMaximum` in the API’s `parameters`',
    fix: 'Use `minimum` and `maximum`, and say the rest in the description.',
    source: `${GITHUB}/zendev-sh/goai/pull/108`,
    seen: '2026-06',
    inTool: anyKeyword('propertyNames', 'patternProperties', 'exclusiveMinimum', 'exclusiveMaximum'),
  },
  enum: {
    effect: 'refuses',
    title: 'The members of an `enum` are strings',
    fix: 'Make the choices strings, and convert them in the server.',
    source: `${GITHUB}/microsoft/azure-devops-mcp/issues/139`,
    inTool: anySchema(
      (schema) =>
        asArray(schema.enum).some((each) => typeof each !== 'string') && 'has an enum member that is no string',
    ),
  },
  'cli-name': {
    effect: 'rewrites',
    title: 'Gemini CLI turns other characters of a name into `_`, and shortens it to 63',
    fix: RENAME,
    source: GEMINI_CLI,
    inTool: nameWithin('\\w.-', 63),
  },
  'cli-keyword': {
    effect: 'rewrites',
    routine: true,
    title: 'Gemini CLI removes `$schema`, `additionalProperties`, and a `default` beside `anyOf`',
    fix: 'Do not count on the model seeing these keywords.',
    source: GEMINI_CLI,
    inTool: (tool) =>
      anySchema((schema) => 'anyOf' in schema && 'default' in schema && 'has a default beside anyOf')(tool) ??
      anyKeyword('additionalProperties', '$schema')(tool),
  },
};

const cursor: Record<string, Quirk> = {
  name: {
    effect: 'refuses',
    title: 'The server’s name, a separator and the tool’s name have at most 60 characters',
    fix: 'Shorten the tool’s name, or give the server a short name in Cursor’s config.',
    source: `${GITHUB}/ComposioHQ/composio/issues/2788`,
    seen: '2026-02',
    inTool({ name, server }) {
      const length = Math.max(1, server.length) + 1 + name.length;
      const what = `with the server’s name ${quote(server)}, its name has ${length} characters, and the limit is 60`;
      return length > 60 ? { path: ['name'], what } : undefined;
    },
  },
  'type-list': {
    effect: 'refuses',
    title: 'No list of types; valid arguments are rejected',
    fix: ONE_TYPE,
    source: `${GITHUB}/cursor/cursor/issues/3778`,
    seen: '2025-11',
    inTool: typeList,
  },
  'tool-count': {
    effect: 'warns',
    title: 'At most 80 tools across all servers',
    fix: FEWER,
    source: `${GITHUB}/Snowflake-Labs/mcp/issues/77`,
    seen: '2025-09',
    mostTools: 80,
  },
};

const vscode: Record<string, Quirk> = {
  schema: {
    effect: 'refuses',
    routine: true,
    title: 'The schema is valid in draft-07',
    fix: MEND,
    source: COPILOT_NORMALIZER,
    inTool: invalidIn('7'),
  },
  'array-items': {
    effect: 'refuses',
    title: 'An array has `items`, which is not `false`',
    fix: ADD_ITEMS,
    source: `${GITHUB}/microsoft/vscode/issues/246119`,
    inTool: anySchema(({ type, items }) => type === 'array' && !items && 'is an array without an items schema'),
  },
  'tool-count': {
    effect: 'refuses',
    title: 'At most 128 tools in a request',
    fix: FEWER,
    source: `${GITHUB}/microsoft/vscode-copilot-release/issues/11653`,
    seen: '2025-06',
    mostTools: 128,
  },
  'root-combinator': {
    effect: 'rewrites',
    title: 'A top-level `oneOf`, `anyOf`, `allOf`, `not`, `if`, `then` or `else` is deleted',
    fix: FLATTEN,
    source: COPILOT_NORMALIZER,
    inTool: rootKeyword('oneOf', 'anyOf', 'allOf', 'not', 'if', 'then', 'else'),
  },
  required: {
    effect: 'rewrites',
    title: 'A `required` name with no property is deleted',
    fix: 'Define the property, or take its name out of `required`.',
    source: COPILOT_NORMALIZER,
    inTool: anySchema((schema) => {
      const name = 'properties' in schema ? unknownRequired(schema) : undefined;
      return name !== undefined && `requires ${quote(name)}, which is not among its properties`;
    }),
  },
  'gpt4-keyword': {
    effect: 'rewrites',
    routine: true,
    title: 'For GPT-4 models, `pattern`, `format`, `default` and limits are deleted, and descriptions are cut to 1,024',
    fix: 'Say in a short description what the keyword says.',
    source: COPILOT_NORMALIZER,
    inTool: (tool) =>
      anyKeyword('pattern', 'format', 'default', 'minLength', 'maxLength', 'minimum', 'maximum')(tool) ??
      anySchema(
        ({ description }) => typeof description === 'string' && description.length > 1024 && 'has a long description',
      )(tool),
  },
  name: {
    effect: 'warns',
    title: 'Names have only letters, digits, `_` or `-`',
    fix: RENAME,
    source: `${GITHUB}/microsoft/vscode/issues/308463`,
    seen: '2026-04',
    inTool: nameWithin('\\w-'),
  },
};

export const HOSTS = {
  claude: { title: 'Claude', quirks: claude },
  openai: { title: 'OpenAI', quirks: openai },
  'openai-strict': { title: 'OpenAI strict', quirks: openaiStrict },
  gemini: { title: 'Gemini', quirks: gemini },
  cursor: { title: 'Cursor', quirks: cursor },
  vscode: { title: 'VS Code', quirks: vscode },
};

export type HostName = keyof typeof HOSTS;
export const HOST_NAMES = Object.keys(HOSTS) as HostName[];
