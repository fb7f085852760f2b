import { inJson } from '../json/edit.ts';

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Finds a text, in any case. */
export const textPattern = (text: string): RegExp => new RegExp(literal(text), 'i');

const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Also finds it where JSON has escaped it: Python writes ø as \u00f8, Go < as \u003c and PHP / as \/. */
export function payloadPattern(text: string): RegExp {
  const source = text.replace(/[^\w ]/g, (unit) => {
    const cases = [unit, unit.toLowerCase(), unit.toUpperCase()].filter((each) => each.length === 1);
    const short = unit === '/' ? '\\/' : inJson(unit);
    return `(?:${[...new Set([unit, short, ...cases.map(unicodeEscape)])].map(literal).join('|')})`;
  });
  return new RegExp(source, 'i');
}
