// Reads content blocks and resource contents. Long values stay as spans, to be decoded by whatever shows them.
import { type Child, parseJson, type Span, sliceOf } from '@wirebench/wire';
import type { Outline } from '../viewer/outline.ts';
import { Fields, hasFields } from './fields.ts';

type Body =
  | { kind: 'text'; text: Span }
  | { kind: 'bytes'; base64: Span }
  | {
      kind: 'link';
      uri: string;
      name: string | undefined;
      description: string | undefined;
      size: string | undefined;
      icons: unknown;
    }
  | { kind: 'tool_use'; name: string; id: string | undefined; input: Span }
  | { kind: 'tool_result'; id: string | undefined; failed: boolean; content: Span; structured: Span | undefined }
  | { kind: 'json'; problem: string };

export interface Block {
  span: Span;
  title: string;
  body: Body;
  uri?: string | undefined;
  mimeType?: string | undefined;
  annotations: string[];
  /** The members that nothing above accounts for, for each object that the block is made of. */
  rest: { owner: string; members: Child[] }[];
}

type Parts = Pick<Block, 'title' | 'body' | 'uri' | 'mimeType'> & { inner?: Fields };

const LONGEST_ICONS = 1_000_000;

const missing = (title: string, needs: string): Parts => ({ title, body: { kind: 'json', problem: `needs ${needs}` } });

function resourceParts(fields: Fields): Parts {
  const about = { title: 'Resource', uri: fields.label('uri'), mimeType: fields.label('mimeType') };
  const text = fields.take('text', 'string');
  if (text) return { ...about, body: { kind: 'text', text } };
  const base64 = fields.take('blob', 'string');
  return base64 ? { ...about, body: { kind: 'bytes', base64 } } : missing('Resource', 'a string "text" or "blob"');
}

function mediaParts(title: string, fields: Fields): Parts {
  const base64 = fields.take('data', 'string');
  if (!base64) return missing(title, 'a string "data"');
  return { title, mimeType: fields.label('mimeType'), body: { kind: 'bytes', base64 } };
}

function linkParts(text: string, fields: Fields): Parts {
  const uri = fields.label('uri');
  if (uri === undefined) return missing('Link', 'a string "uri"');
  const names = [fields.label('title'), fields.label('name')].filter(Boolean);
  // Icons also stay among the rest, since most of them cannot be drawn without fetching.
  const icons = fields.rest().findLast(({ key, start, end }) => key === 'icons' && end - start <= LONGEST_ICONS);
  const body: Body = {
    kind: 'link',
    uri,
    name: names.join(' · ') || undefined,
    description: fields.label('description'),
    size: fields.label('size', 'number'),
    icons: icons && parseJson(sliceOf(text, icons)),
  };
  return { title: 'Link', mimeType: fields.label('mimeType'), body };
}

function blockParts(outline: Outline, fields: Fields, inToolResult: boolean): Parts {
  const type = fields.label('type');
  switch (type) {
    case 'text': {
      const text = fields.take('text', 'string');
      return text ? { title: 'Text', body: { kind: 'text', text } } : missing('Text', 'a string "text"');
    }
    case 'image':
      return mediaParts('Image', fields);
    case 'audio':
      return mediaParts('Audio', fields);
    case 'resource_link':
      return linkParts(outline.text, fields);
    case 'resource': {
      const resource = fields.take('resource', 'object');
      const inner = resource && new Fields(outline, resource);
      return inner ? { ...resourceParts(inner), inner } : missing('Resource', 'an object "resource"');
    }
    case 'tool_use': {
      const [name, input] = [fields.label('name'), fields.take('input')];
      if (name === undefined || !input) return missing('Tool use', 'a "name" and an "input"');
      return { title: 'Tool use', body: { kind: 'tool_use', name, id: fields.label('id'), input } };
    }
    case 'tool_result': {
      const content = fields.take('content', 'array');
      if (!content) return missing('Tool result', 'an array "content"');
      if (inToolResult) return { title: 'Tool result', body: { kind: 'json', problem: 'inside a tool result' } };
      const [id, failed] = [fields.label('toolUseId'), fields.label('isError', 'boolean') === 'true'];
      const structured = fields.take('structuredContent');
      return { title: 'Tool result', body: { kind: 'tool_result', id, failed, content, structured } };
    }
    case undefined:
      return missing('Block', 'a string "type"');
    default:
      return { title: 'Block', body: { kind: 'json', problem: 'unknown type' } };
  }
}

function readAnnotations(outline: Outline, fields: Fields): string[] {
  const audience = fields.take('audience', 'array', (span) =>
    /^\[\s*"\w{1,20}"(\s*,\s*"\w{1,20}")?\s*\]$/.test(sliceOf(outline.text, span)),
  );
  const [priority, modified] = [fields.label('priority', 'number'), fields.label('lastModified')];
  return [
    audience && `for ${sliceOf(outline.text, audience).match(/\w+/g)?.join(' and ')}`,
    priority && `priority ${priority}`,
    modified !== undefined && `modified ${modified}`,
  ].filter((note) => typeof note === 'string');
}

/** Where a value stands decides what it may be: `contents` are those of a resource that was read. */
export type Place = 'content' | 'contents' | 'tool_result';

export function readBlock(outline: Outline, span: Span, place: Place): Block {
  const fields = new Fields(outline, span);
  const { inner, ...parts } =
    place === 'contents' ? resourceParts(fields) : blockParts(outline, fields, place === 'tool_result');
  if (parts.body.kind === 'json') return { ...parts, span, annotations: [], rest: [] };
  const annotated = fields.take('annotations', 'object', (member) => hasFields(outline, member));
  const notes = annotated && new Fields(outline, annotated);
  const annotations = notes ? readAnnotations(outline, notes) : [];
  const rest = Object.entries({ '': fields, 'resource.': inner, 'annotations.': notes })
    .map(([owner, each]) => ({ owner, members: each?.rest() ?? [] }))
    .filter(({ members }) => members.length > 0);
  return { ...parts, span, annotations, rest };
}
