// The shapes of what a server lists, and of content.
import { asObject, isObject, type ListKind, MODERN_REVISION } from '@wirebench/wire';
import { LAST_LEGACY, STREAMABLE, STRUCTURED } from '../rule.ts';
import { S } from './rules.ts';
import {
  added,
  all,
  among,
  anyObject,
  anything,
  array,
  boolean,
  count,
  enter,
  is,
  object,
  record,
  type Shape,
  since,
  string,
  tagged,
  under,
} from './shape.ts';
import { annotations, base64, described, meta, mimeType, role, uri, uriTemplate } from './values.ts';

const annotated = { 'annotations?': annotations, '_meta?': meta };
// A boolean is a schema, but not one that the legacy revisions allow here, and their clients refuse the whole list.
const property = is('an object, such as {}', (value) => typeof value !== 'boolean');
const legacyProperties: Shape = (value, walk) => {
  if (isObject(value) && walk.revision < MODERN_REVISION) record(property)(value, walk);
};
const objectSchema = object({ type: among('object'), 'properties?': legacyProperties });

export const tool = object({
  ...described,
  inputSchema: under(S['tool-schema-root'], objectSchema),
  'outputSchema?': under(S['tool-schema-root'], since(MODERN_REVISION, anyObject, since(STRUCTURED, objectSchema))),
  'annotations?': since(
    STREAMABLE,
    object({
      'title?': string,
      'readOnlyHint?': boolean,
      'destructiveHint?': boolean,
      'idempotentHint?': boolean,
      'openWorldHint?': boolean,
    }),
  ),
  'execution?': since(
    MODERN_REVISION,
    anything,
    since(LAST_LEGACY, object({ 'taskSupport?': among('forbidden', 'optional', 'required') })),
  ),
  '_meta?': meta,
});

const resource = object({ ...described, ...annotated, uri, 'mimeType?': mimeType, 'size?': count });

const skillFiles = array(
  object({
    uri,
    digest: is(
      '"sha256:" and 64 lowercase hexadecimal digits',
      (value) => typeof value === 'string' && /^sha256:[\da-f]{64}$/.test(value),
    ),
    size: count,
  }),
);
const dynamic = is('an array or "dynamic"', (value) => value === 'dynamic');

export const ITEMS: Record<ListKind, Shape> = {
  tools: tool,
  resources: resource,
  templates: object({ ...described, ...annotated, uriTemplate, 'mimeType?': mimeType }),
  skills: object({
    uri,
    frontmatter: object({ name: string, description: string }),
    resources: (value, walk) => (Array.isArray(value) ? skillFiles : dynamic)(value, walk),
  }),
  prompts: object({
    ...described,
    'arguments?': array(object({ name: string, 'title?': string, 'description?': string, 'required?': boolean })),
    '_meta?': meta,
  }),
};

export const resourceContents = under(
  S['content-shape'],
  all(object({ uri, 'mimeType?': mimeType, '_meta?': meta }), (value, walk) => {
    const { text, blob } = asObject(value);
    if (text === undefined && blob === undefined) walk.fault('has neither "text" nor "blob"');
    else if (typeof text !== 'string' && (blob ?? undefined) !== undefined) enter(walk, 'blob', base64, blob);
    else enter(walk, 'text', string, text);
  }),
);

const media = object({ ...annotated, data: base64, mimeType });

export const PLAIN_BLOCKS = {
  text: object({ ...annotated, text: string }),
  image: media,
  audio: added(STREAMABLE, 'audio', media),
};

export const contentBlock = under(
  S['content-shape'],
  tagged('type', {
    ...PLAIN_BLOCKS,
    resource_link: added(STRUCTURED, 'a resource_link', resource),
    resource: object({ ...annotated, resource: resourceContents }),
  }),
);

const named = under(
  S['embedded-mime-type'],
  is('a MIME type', (value) => value !== undefined),
);

export const promptMessage = object({
  role,
  content(value, walk) {
    contentBlock(value, walk);
    const { type, resource: embedded } = asObject(value);
    if (type === 'resource' && asObject(embedded).uri) enter(walk, 'resource', object({ mimeType: named }), embedded);
  },
});
