// The shapes of what a server may ask of a client, and of the answers.
import { asObject, MODERN_REVISION } from '@wirebench/wire';
import { LAST_LEGACY } from '../rule.ts';
import { contentBlock, PLAIN_BLOCKS, tool } from './content.ts';
import { S } from './rules.ts';
import {
  added,
  among,
  anyObject,
  anything,
  array,
  boolean,
  count,
  fraction,
  integer,
  is,
  number,
  object,
  record,
  type Shape,
  since,
  string,
  tagged,
  under,
} from './shape.ts';
import { role, rootUri } from './values.ts';

const labelled = { 'title?': string, 'description?': string };
const options = array(object({ const: string, title: string }));
const numeric = object({ ...labelled, 'minimum?': number, 'maximum?': number, 'default?': number });
const titledItems = object({ anyOf: options });
const plainItems = tagged('type', { string: object({ enum: array(string) }) });

const field = tagged('type', {
  string: object({
    ...labelled,
    'minLength?': count,
    'maxLength?': count,
    'format?': among('email', 'uri', 'date', 'date-time'),
    'enum?': array(string),
    'enumNames?': array(string),
    'oneOf?': options,
    'default?': string,
  }),
  number: numeric,
  integer: numeric,
  boolean: object({ ...labelled, 'default?': boolean }),
  array: added(
    LAST_LEGACY,
    'a multiple choice',
    object({
      ...labelled,
      'minItems?': count,
      'maxItems?': count,
      items: (value, walk) => (asObject(value).anyOf === undefined ? plainItems : titledItems)(value, walk),
      'default?': array(string),
    }),
  ),
});

const form = object({
  message: string,
  requestedSchema: under(
    S['form-schema'],
    object({ type: among('object'), properties: record(field), 'required?': array(string) }),
  ),
});

export const urlElicitation = object({
  mode: among('url'),
  message: string,
  url: string,
  elicitationId: since(MODERN_REVISION, anything, string),
});

const samplingBlock = under(
  S['content-shape'],
  tagged('type', {
    ...PLAIN_BLOCKS,
    tool_use: added(LAST_LEGACY, 'a tool_use', object({ id: string, name: string, input: anyObject })),
    tool_result: added(
      LAST_LEGACY,
      'a tool_result',
      object({ toolUseId: string, content: array(contentBlock), 'isError?': boolean }),
    ),
  }),
);
const samplingBlocks = added(LAST_LEGACY, 'an array', array(samplingBlock));
const samplingContent: Shape = (value, walk) => (Array.isArray(value) ? samplingBlocks : samplingBlock)(value, walk);

/** The params of each kind of question. */
export const QUESTIONS = {
  'elicitation/create': tagged('mode', { form, url: added(LAST_LEGACY, 'in URL mode', urlElicitation) }, 'form'),
  'sampling/createMessage': object({
    messages: array(object({ role, content: samplingContent })),
    maxTokens: integer,
    'modelPreferences?': object({
      'hints?': array(object({ 'name?': string })),
      'costPriority?': fraction,
      'speedPriority?': fraction,
      'intelligencePriority?': fraction,
    }),
    'systemPrompt?': string,
    'includeContext?': among('none', 'thisServer', 'allServers'),
    'temperature?': number,
    'stopSequences?': array(string),
    'metadata?': anyObject,
    'tools?': array(tool),
    'toolChoice?': object({ 'mode?': among('auto', 'required', 'none') }),
  }),
  'roots/list': anyObject,
};

export const inputRequest = under(
  S['input-request-shape'],
  tagged('method', {
    'elicitation/create': object({ params: QUESTIONS['elicitation/create'] }),
    'sampling/createMessage': object({ params: QUESTIONS['sampling/createMessage'] }),
    'roots/list': object({ 'params?': anyObject }),
  }),
);

const fieldValue = is('a string, a number, a boolean or an array of strings', (value) =>
  Array.isArray(value) ? value.every((item) => typeof item === 'string') : typeof value !== 'object',
);

export const ANSWERS = new Map<unknown, Shape>([
  ['elicitation/create', object({ action: among('accept', 'decline', 'cancel'), 'content?': record(fieldValue) })],
  ['sampling/createMessage', object({ role, content: samplingContent, model: string, 'stopReason?': string })],
  ['roots/list', object({ roots: array(object({ uri: rootUri, 'name?': string })) })],
]);
