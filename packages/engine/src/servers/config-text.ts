// From a config's bytes to its values. No message quotes the text, which may hold secrets.
import { readFileSync, statSync } from 'node:fs';
import { formatBytes, LIMITS, messageOf, nestsDeeperThan } from '@wirebench/wire';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { parse, TomlError } from 'smol-toml';
import { Refusal } from '../refusal.ts';
import { fileText } from '../stored/home-file.ts';

export const MAX_BYTES = 32 * 2 ** 20;

export function readTextFile(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error('there is no such file.');
    if (!stats.isFile()) throw new Error('it is not a file.');
    if (stats.size > MAX_BYTES) throw new Error(`it is larger than ${formatBytes(MAX_BYTES)}.`);
    return fileText(readFileSync(path));
  } catch (error) {
    throw new Refusal(`${path} cannot be read: ${messageOf(error)}`);
  }
}

const MISTAKES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a name in double quotes is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end of the settings',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidEscapeCharacter: 'a backslash must be written twice, as in "C:\\\\Users"',
  InvalidUnicode: 'a backslash must be written twice, as in "C:\\\\users"',
  InvalidCharacter: 'a tab or another control character must be escaped',
};

function syntaxError(label: string, text: string, offset: number, mistake: string): Refusal {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return new Refusal(`${label}, line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${mistake}.`);
}

/** The tree of JSON with comments and trailing commas; undefined if there is nothing else in it. */
export function jsonTree(text: string, label: string): Node | undefined {
  if (nestsDeeperThan(text, LIMITS.jsonDepth)) throw new Refusal(`${label} nests deeper than ${LIMITS.jsonDepth}.`);
  const errors: ParseError[] = [];
  // Text copied from a web page is indented with no-break spaces.
  const plain = text.replace(/^[ \t\u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  const tree = parseTree(plain, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree;
  const mistake = /['“”‘’]/.test(text.charAt(first.offset))
    ? 'JSON takes only straight double quotes (")'
    : (MISTAKES[printParseErrorCode(first.error)] ?? 'JSON cannot have this word or character here');
  throw syntaxError(label, text, first.offset, mistake);
}

/** Hosts take the last of two members of one name. In a file that is edited here, that would lose the other. */
export function refuseRepeats(node: Node, text: string, label: string): void {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const name: unknown = child.type === 'property' ? child.children?.[0]?.value : child;
    if (seen.has(name)) throw syntaxError(label, text, child.offset, `"${String(name)}" is there twice`);
    seen.add(name);
    refuseRepeats(child, text, label);
  }
}

/** A number that would not come back as written, such as 1.10 or a long id, is given as its text. */
export function valueOf(node: Node | undefined, text: string): unknown {
  const children = node?.children ?? [];
  if (node?.type === 'array') return children.map((child) => valueOf(child, text));
  if (node?.type === 'object')
    return Object.fromEntries(children.map(({ children: pair = [] }) => [pair[0]?.value, valueOf(pair[1], text)]));
  if (node?.type !== 'number') return node?.value;
  const written = text.slice(node.offset, node.offset + node.length);
  return String(node.value) === written ? node.value : written;
}

function tomlValue(text: string, label: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const mistake = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new Refusal(`${label}, line ${error.line}, column ${error.column}: ${mistake}.`);
  }
}

/** A whole file, or a part of one as a README shows it: in a code fence, or without its outer braces. */
export function configValue(whole: string, label: string, toml: boolean): unknown {
  const text = whole.replace(/^\s*```\w*|```\s*$|^\ufeff/g, (fence) => fence.replace(/[^\n]/g, ''));
  if (toml || /^[ \t]*\[mcp_servers[.\]]/m.test(text)) return tomlValue(text, label);
  const json = /^(\s|\/\/.*\n)*"/.test(text) ? `{${text}\n}` : text.replace(/,(\s*)$/, '$1');
  return valueOf(jsonTree(json, label), json);
}
