// Changes a hand-written JSON file and leaves the rest of it, comments included, as it was.
import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from '@wirebench/wire';
import { applyEdits, createScanner, findNodeAtLocation, modify, parseTree } from 'jsonc-parser/lib/esm/main.js';

function nodeAt(text: string, path: string[]) {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree && findNodeAtLocation(tree, path);
}

/** The text without the comma, if there is one, that is the next token after `offset`. */
function withoutComma(text: string, offset: number): string {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  const at = scanner.getTokenOffset();
  return text[at] === ',' ? text.slice(0, at) + text.slice(at + 1) : text;
}

/** The library's own removal takes the neighbours' comments with it. */
function removeMember(text: string, path: string[]): string {
  const member = nodeAt(text, path)?.parent;
  if (!member) return text;
  const end = member.offset + member.length;
  const siblings = member.parent?.children ?? [];
  const rest = withoutComma(text, end).slice(end);
  const before = text.slice(0, member.offset);
  const cut = (/^[ \t]*\r?\n/.test(rest) ? before.replace(/\r?\n[ \t]*$/, '') : before) + rest;
  const previous = siblings.at(-1) === member ? siblings.at(-2) : undefined;
  return previous ? withoutComma(cut, previous.offset + previous.length) : cut;
}

/** Sets a member, or removes it if `value` is undefined. */
export function setMember(text: string, path: string[], value: unknown): string {
  if (value === undefined) return removeMember(text, path);
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: /^ +(?=")/m.exec(text)?.[0].length ?? 2 };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

export function renameMember(text: string, path: string[], name: string): string {
  const key = nodeAt(text, path)?.parent?.children?.[0];
  return key ? applyEdits(text, [{ offset: key.offset, length: key.length, content: JSON.stringify(name) }]) : text;
}

/** Writes only what differs between `before` and `after`, so that members in neither stay. */
export function applyChanges(text: string, path: string[], before: JsonObject, after: JsonObject): string {
  return Object.keys({ ...before, ...after }).reduce((changed, key) => {
    const [old, next] = [before[key], after[key]];
    if (isDeepStrictEqual(old, next)) return changed;
    const inPlace = isObject(next) && nodeAt(changed, [...path, key])?.type === 'object';
    return inPlace
      ? applyChanges(changed, [...path, key], isObject(old) ? old : {}, next)
      : setMember(changed, [...path, key], next);
  }, text);
}
