// The small shapes that many messages share.
import { LOG_LEVELS, META, MODERN_REVISION } from '@wirebench/wire';
import { LAST_LEGACY, STRUCTURED } from '../rule.ts';
import { quote } from '../words.ts';
import { S } from './rules.ts';
import {
  all,
  among,
  anyObject,
  anything,
  array,
  boolean,
  fraction,
  is,
  object,
  record,
  type Shape,
  since,
  string,
  text,
  under,
} from './shape.ts';

/** Of longer data, only this much of each end is read. */
const SAMPLE = 256 * 1024;

function base64Problem(data: string): string | undefined {
  if (data.startsWith('data:')) return 'is a data: URI, not plain base64';
  const read = data.length > 2 * SAMPLE ? data.slice(0, SAMPLE) + data.slice(-SAMPLE) : data;
  const stray = /[^A-Za-z0-9+/]/.exec(read.slice(0, read.endsWith('==') ? -2 : read.endsWith('=') ? -1 : undefined));
  if (stray) return `is not base64: it has the character ${quote(stray[0])}`;
  return data.length % 4 === 0 ? undefined : 'is not base64: its length is not a multiple of 4';
}

const SCHEME = /^[a-z][a-z\d+.-]*:/i;

// Characters outside ASCII pass, as in an IRI: every URL parser takes them.
function uriProblem(uri: string): string | undefined {
  if (!SCHEME.test(uri)) return `is ${quote(uri)}, a URI with no scheme`;
  const stray = /[\0- "<>\\^`{|}\x7f]|%(?![\da-f]{2})/i.exec(uri.slice(0, SAMPLE));
  return stray ? `is ${quote(uri)}, and a URI cannot hold ${quote(stray[0])} there` : undefined;
}

const VARIABLE = /^[\w%][\w%.]*(\*|:[1-9]\d{0,3})?$/;

function templateProblem(template: string): string | undefined {
  const wrong = template.split(/\{([^{}]*)\}/).find((part, index) => {
    if (index % 2 === 0) return /[{} ]/.test(part);
    return !part
      .replace(/^[+#./;?&]/, '')
      .split(',')
      .every((name) => VARIABLE.test(name));
  });
  return wrong === undefined ? undefined : `is not a URI template, because of ${quote(wrong)}`;
}

const unless = (pattern: RegExp, what: string) => (value: string) =>
  pattern.test(value) ? undefined : `is ${quote(value)}, not ${what}`;

export const base64 = text(S['content-base64'], base64Problem);
export const uri = text(S['resource-uri'], uriProblem);
export const uriTemplate = text(S['resource-uri-template'], templateProblem);
export const mimeType = text(S['mime-type'], unless(/^[\w!#$&^.+-]+\/[\w!#$&^.+*-]+\s*(;|$)/, 'a MIME type'));
export const rootUri = text(S['root-uri'], unless(/^file:\/\//, 'a file:// URI'));
export const role = among('user', 'assistant');
export const logLevel = among(...LOG_LEVELS);
const timestamp = is(
  'an ISO 8601 time',
  (value) => typeof value === 'string' && /^\d{4}-?\d\d-?\d\d(T\d\d|$)/.test(value),
);

/** What a task has in either era. */
export const taskMembers = {
  taskId: string,
  status: among('working', 'input_required', 'completed', 'failed', 'cancelled'),
  'statusMessage?': string,
  createdAt: timestamp,
  lastUpdatedAt: timestamp,
};

const LABEL = /^[a-z]([a-z\d-]*[a-z\d])?$/i;
const NAME = /^([a-z\d]([\w.-]*[a-z\d])?)?$/i;
const OWN_KEYS = new Set<string>(['progressToken', ...Object.values(META)]);

function keyProblem(key: string): string | undefined {
  if (OWN_KEYS.has(key)) return undefined;
  const slash = key.indexOf('/');
  if (
    slash >= 0 &&
    !key
      .slice(0, slash)
      .split('.')
      .every((label) => LABEL.test(label))
  )
    return 'is a key whose prefix is not labels joined by dots';
  return NAME.test(key.slice(slash + 1))
    ? undefined
    : 'is a key whose name must have only letters and digits, with "-", "_" or "." between them';
}

const traceparent = text(
  S['trace-context'],
  unless(/^[\da-f]{2}-[\da-f]{32}-[\da-f]{16}-[\da-f]{2}(-|$)/, 'a trace parent'),
);

export const metaWith = (members: Record<string, Shape>): Shape =>
  all(
    record(anything, text(S['meta-key'], keyProblem)),
    object({ 'traceparent?': since(MODERN_REVISION, traceparent), ...members }),
  );

/** On items and content, where it came later than on params and results. */
export const meta = since(STRUCTURED, metaWith({}));

export const annotations = under(
  S['annotations-shape'],
  object({ 'audience?': array(role), 'priority?': fraction, 'lastModified?': since(STRUCTURED, timestamp) }),
);

const icon = object({
  src: text(
    S['icon-source'],
    unless(/^(https:|data:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/i, 'an https or data: URI'),
  ),
  'mimeType?': mimeType,
  'sizes?': array(string),
  'theme?': among('light', 'dark'),
});

export const described = {
  name: string,
  'title?': since(STRUCTURED, string),
  'description?': string,
  'icons?': since(LAST_LEGACY, array(icon)),
};

export const implementation = object({ ...described, version: string, 'websiteUrl?': since(LAST_LEGACY, string) });

const extensionId = text(S['meta-key'], (id) =>
  id.includes('/') ? keyProblem(id) : 'is an extension id with no prefix',
);
const open = {
  'experimental?': record(anyObject),
  'extensions?': since(MODERN_REVISION, record(anyObject, extensionId)),
};
const listed = object({ 'listChanged?': boolean });

export const serverCapabilities = object({
  ...open,
  'logging?': anyObject,
  'completions?': anyObject,
  'prompts?': listed,
  'resources?': object({ 'listChanged?': boolean, 'subscribe?': boolean }),
  'tools?': listed,
});

export const clientCapabilities = object({
  ...open,
  'roots?': listed,
  'sampling?': object({ 'context?': anyObject, 'tools?': anyObject }),
  'elicitation?': object({ 'form?': anyObject, 'url?': anyObject }),
});
