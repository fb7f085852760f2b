import { skipSpace, stringOf, valueEnd } from '../json/spans.ts';

/** A container that is being read. An object has its members by key, and the key whose value comes next. */
type Open = { items: string } | { members: Map<string, string>; key?: string };

function closed(open: Open): string {
  if ('items' in open) return `[${open.items}]`;
  // Not `join`, which would copy a deep value again at each level.
  let members = '';
  for (const key of [...open.members.keys()].sort()) members += `${members && ','}${key}${open.members.get(key)}`;
  return `{${members}}`;
}

/** One text for all JSON texts that differ only in layout, key order and escapes. Digits stay as written, unless `number` rewrites them. */
export function canonicalJson(text: string, number = (digits: string) => digits): string {
  const open: Open[] = [];
  for (let at = skipSpace(text, 0); at < text.length; at = skipSpace(text, at)) {
    const start = at++;
    const char = text.charAt(start);
    if (char === '{' || char === '[') open.push(char === '[' ? { items: '' } : { members: new Map() });
    if ('{[,:'.includes(char)) continue;
    const ended = char === '}' || char === ']' ? open.pop() : undefined;
    let value: string;
    if (ended) value = closed(ended);
    else {
      at = valueEnd(text, start);
      value = char === '"' ? JSON.stringify(stringOf(text, { start, end: at })) : text.slice(start, at);
      if (!'"tfn'.includes(char)) value = number(value);
    }
    const parent = open.at(-1);
    if (!parent) return value;
    if ('items' in parent) parent.items += `${parent.items && ','}${value}`;
    else if (parent.key === undefined) parent.key = `${value}:`;
    else {
      parent.members.set(parent.key, value);
      parent.key = undefined;
    }
  }
  return '';
}
