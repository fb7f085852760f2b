// Every method of every revision: who sends it, when it exists, and the shapes of its params and result.
import {
  LISTS,
  type ListKind,
  META,
  MISSING_CAPABILITY,
  MODERN_REVISION,
  type Side,
  UNSUPPORTED_REVISION,
  URL_ELICITATION_REQUIRED,
} from '@wirebench/wire';
import { LAST_LEGACY, LEGACY, MODERN, STRUCTURED } from '../rule.ts';
import { contentBlock, ITEMS, promptMessage, resourceContents } from './content.ts';
import { ANSWERS, inputRequest, QUESTIONS, urlElicitation } from './questions.ts';
import { S } from './rules.ts';
import {
  all,
  anyArray,
  anyObject,
  anything,
  array,
  boolean,
  identifier,
  integer,
  is,
  number,
  object,
  present,
  record,
  type Shape,
  since,
  string,
  tagged,
  under,
} from './shape.ts';
import { clientCapabilities, implementation, logLevel, metaWith, serverCapabilities, taskMembers } from './values.ts';

export interface Method {
  /** Left out where either side may send it. */
  from?: Side;
  since?: string;
  until?: string;
  params?: Shape;
  result?: Shape;
}

const paged = object({ 'cursor?': string });
const oneUri = object({ uri: string });
const retried = { 'inputResponses?': record(anyObject), 'requestState?': string };
const ONLY_LAST_LEGACY = { since: LAST_LEGACY, until: LAST_LEGACY };
const oneTask = object({ taskId: string });

const task = object({
  ...taskMembers,
  ttl: is('a number or null', (value) => value === null || typeof value === 'number'),
  'pollInterval?': number,
});

const filter = object({
  notifications: object({
    'toolsListChanged?': boolean,
    'promptsListChanged?': boolean,
    'resourcesListChanged?': boolean,
    'resourceSubscriptions?': array(string),
  }),
});

// Entries are checked one by one, so that each finding names its item.
const list = (kind: ListKind): Method => ({
  from: 'client',
  params: paged,
  result: object({ [LISTS[kind].field]: anyArray, 'nextCursor?': string }),
});

const question = (method: keyof typeof QUESTIONS): Method => ({
  from: 'server',
  ...LEGACY,
  params: under(S['input-request-shape'], QUESTIONS[method]),
  result: ANSWERS.get(method),
});

const strings = array(string);
const completions: Shape = (value, walk) => {
  strings(value, walk);
  if (Array.isArray(value) && value.length > 100)
    walk.fault(`has ${value.length} values, and the most is 100`, S['completion-size']);
};

export const METHODS = new Map<string, Method>(
  Object.entries({
    'server/discover': {
      from: 'client',
      ...MODERN,
      result: object({ supportedVersions: strings, capabilities: serverCapabilities, 'instructions?': string }),
    },
    initialize: {
      from: 'client',
      ...LEGACY,
      params: object({ protocolVersion: string, capabilities: clientCapabilities, clientInfo: implementation }),
      result: object({
        protocolVersion: string,
        capabilities: serverCapabilities,
        serverInfo: implementation,
        'instructions?': string,
      }),
    },
    ping: LEGACY,
    'tools/list': list('tools'),
    'resources/list': list('resources'),
    'resources/templates/list': list('templates'),
    'prompts/list': list('prompts'),
    'skills/list': list('skills'),
    'skills/get': { from: 'client', params: oneUri, result: object({ skill: ITEMS.skills }) },
    'resources/directory/read': {
      from: 'client',
      params: all(paged, oneUri),
      result: object({ resources: array(ITEMS.resources), 'nextCursor?': string }),
    },
    'tools/call': {
      from: 'client',
      params: object({ name: string, 'arguments?': anyObject, ...retried }),
      result: object({
        content: array(contentBlock),
        'structuredContent?': since(MODERN_REVISION, present, since(STRUCTURED, anyObject)),
        'isError?': boolean,
      }),
    },
    'resources/read': {
      from: 'client',
      params: object({ uri: string, ...retried }),
      result: object({ contents: array(resourceContents) }),
    },
    'prompts/get': {
      from: 'client',
      params: object({ name: string, 'arguments?': record(string), ...retried }),
      result: object({ 'description?': string, messages: array(promptMessage) }),
    },
    'completion/complete': {
      from: 'client',
      params: object({
        ref: tagged('type', { 'ref/prompt': object({ name: string }), 'ref/resource': oneUri }),
        argument: object({ name: string, value: string }),
        'context?': object({ 'arguments?': record(string) }),
      }),
      result: object({ completion: object({ values: completions, 'total?': integer, 'hasMore?': boolean }) }),
    },
    'subscriptions/listen': { from: 'client', ...MODERN, params: filter },
    'resources/subscribe': { from: 'client', ...LEGACY, params: oneUri },
    'resources/unsubscribe': { from: 'client', ...LEGACY, params: oneUri },
    'logging/setLevel': { from: 'client', ...LEGACY, params: object({ level: logLevel }) },
    'elicitation/create': question('elicitation/create'),
    'sampling/createMessage': question('sampling/createMessage'),
    'roots/list': question('roots/list'),
    'tasks/get': { ...ONLY_LAST_LEGACY, params: oneTask, result: task },
    'tasks/cancel': { ...ONLY_LAST_LEGACY, params: oneTask, result: task },
    'tasks/result': { ...ONLY_LAST_LEGACY, params: oneTask },
    'tasks/list': { ...ONLY_LAST_LEGACY, params: paged, result: object({ tasks: array(task), 'nextCursor?': string }) },
    'notifications/tasks/status': { ...ONLY_LAST_LEGACY, params: task },
    'notifications/initialized': { from: 'client', ...LEGACY },
    'notifications/roots/list_changed': { from: 'client', ...LEGACY },
    'notifications/cancelled': { params: object({ requestId: identifier, 'reason?': string }) },
    'notifications/progress': {
      params: object({ progressToken: identifier, progress: number, 'total?': number, 'message?': string }),
    },
    'notifications/message': { from: 'server', params: object({ level: logLevel, 'logger?': string, data: present }) },
    'notifications/tools/list_changed': { from: 'server' },
    'notifications/prompts/list_changed': { from: 'server' },
    'notifications/resources/list_changed': { from: 'server' },
    'notifications/resources/updated': { from: 'server', params: oneUri },
    'notifications/subscriptions/acknowledged': { from: 'server', ...MODERN, params: filter },
    'notifications/elicitation/complete': {
      from: 'server',
      ...ONLY_LAST_LEGACY,
      params: object({ elicitationId: string }),
    },
  } satisfies Record<string, Method>),
);

export const paramsMeta = object({
  '_meta?': metaWith({
    'progressToken?': identifier,
    [`${META.revision}?`]: string,
    [`${META.clientInfo}?`]: implementation,
    [`${META.capabilities}?`]: clientCapabilities,
    [`${META.logLevel}?`]: logLevel,
  }),
});

export const resultMeta = object({ '_meta?': metaWith({ [`${META.serverInfo}?`]: implementation }) });
export const inputRequired = object({ 'inputRequests?': record(inputRequest), 'requestState?': string });
export const createdTask = object({ task });

const anyError = object({ code: integer, message: string });
const withData = (members: Record<string, Shape>) => object({ data: object(members) });
const ERRORS = new Map<unknown, Shape>([
  [MISSING_CAPABILITY, since(MODERN_REVISION, withData({ requiredCapabilities: clientCapabilities }))],
  [UNSUPPORTED_REVISION, since(MODERN_REVISION, withData({ supported: strings, requested: string }))],
  [
    URL_ELICITATION_REQUIRED,
    since(MODERN_REVISION, anything, since(LAST_LEGACY, withData({ elicitations: array(urlElicitation) }))),
  ],
]);

export const errorShape = (code: unknown): Shape => all(anyError, ERRORS.get(code) ?? anyObject);
