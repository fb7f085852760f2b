// Results as a person reads them. Each function takes JSON text; what has no better form is shown as JSON.
import {
  asString,
  compactJson,
  eachChild,
  isJson,
  kindOf,
  stringOf,
  entriesAt,
  formatBytes,
  indentJson,
  itemTexts,
  parseJson,
} from '@wirebench/wire';
import { oneLine } from './terminal.ts';

const membersOf = (text: string) => new Map(entriesAt(text));
const stringIn = (members: Map<string, string>, key: string) => asString(parseJson(members.get(key)));
const label = (...words: (string | undefined)[]) => `[${oneLine(words.filter(Boolean).join(' '))}]`;
const sizeOf = (base64: string) => formatBytes(Buffer.byteLength(base64, 'base64'));
// `print` ends the last line itself.
const lines = (parts: string[]) => parts.map((part) => (part.endsWith('\n') ? part.slice(0, -1) : part)).join('\n');

const itemsOf = (text = '[]') => itemTexts(text);

function resource(json: string, named: boolean): string {
  const members = membersOf(json);
  const [uri, mimeType, text, blob] = ['uri', 'mimeType', 'text', 'blob'].map((key) => stringIn(members, key));
  if (text !== undefined) return named ? `${label('resource', uri, mimeType)}\n${text}` : text;
  return blob === undefined ? indentJson(json) : label('resource', uri, mimeType, sizeOf(blob));
}

function block(json: string): string {
  const members = membersOf(json);
  const field = (key: string) => stringIn(members, key);
  const type = field('type');
  const data = type === 'image' || type === 'audio' ? field('data') : undefined;
  if (data !== undefined) return label(type, field('mimeType'), sizeOf(data));
  if (type === 'resource') return resource(members.get('resource') ?? json, true);
  if (type === 'resource_link')
    return lines([label('link', field('uri'), field('name'), field('mimeType')), field('description') ?? []].flat());
  return (type === 'text' ? field('text') : undefined) ?? indentJson(json);
}

/** Servers are advised to repeat structured content as text, and SDKs wrap plain text in an object of one member. */
function repeats(text: string, structured: string): boolean {
  const [only, more] = eachChild(structured);
  const wraps = typeof only?.key === 'string' && !more && kindOf(structured, only) === 'string';
  if (wraps && stringOf(structured, only) === text) return true;
  return isJson(text) && compactJson(text) === compactJson(structured);
}

export function readableToolResult(result: string): string {
  const members = membersOf(result);
  const blocks = itemsOf(members.get('content')).map(block);
  const structured = members.get('structuredContent');
  if (structured === undefined) return blocks.length > 0 ? lines(blocks) : indentJson(result);
  if (blocks.some((text) => repeats(text, structured))) return lines(blocks);
  return lines([...blocks, ...(blocks.length > 0 ? [label('structured')] : []), indentJson(structured)]);
}

export function readableContents(result: string): string {
  const contents = itemsOf(membersOf(result).get('contents'));
  return contents.length > 0 ? lines(contents.map((each) => resource(each, contents.length > 1))) : indentJson(result);
}

export function readableMessages(messages: string): string {
  const each = (message: string) => {
    const members = membersOf(message);
    return lines([
      label(stringIn(members, 'role') ?? 'no role'),
      ...itemsOf(members.get('content') ?? message).map(block),
    ]);
  };
  return itemsOf(messages).map(each).join('\n\n');
}

export function readablePrompt(result: string): string {
  const members = membersOf(result);
  const messages = readableMessages(members.get('messages') ?? '[]');
  return messages === '' ? indentJson(result) : [stringIn(members, 'description') ?? [], messages].flat().join('\n\n');
}
