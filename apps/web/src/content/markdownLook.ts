// Decides from the text alone whether to render it as Markdown. In doubt it says no: plain text is never wrong.
import { isAffordable } from './markdownCost.ts';

const FENCED = /^ {0,3}(```|~~~)[^\n`]*\n[^]*?^ {0,3}\1/gm;

const SIGNS = [
  /^#{2,6} \S/m,
  /^# \S.*\r?\n\r?\n/m,
  /^\|? ?:?-{3,}:? ?\| ?:?-{3,}/m,
  /(^|[\s(])\*\*[^\s*][^*\n]{0,200}\*\*($|[\s.,:;!?)])/m,
  /(^|[\s(!])\[[^\]\n]{1,200}\]\((https?:|[./#])[^\s)]{1,500}\)/m,
  /(^|[\s(])`[^`\n]{1,200}`($|[\s.,:;!?)])/m,
];

const CODE_OR_LOG = [
  /[;{}]\s?$/,
  /^\s*(def|class|import|from|const|let|var|function|export|return|fn|func|package|echo|if|for) .*[:=(.$"']/,
  /^\s*[\w.[\]-]+ ?[:+]?= ?\S/,
  /^\s*[a-z_][\w-]*:( \S+)?\s?$/,
  /^(#!|\/\/|\$ |@@ |diff |\+\+\+ |\s+at )/,
  /^\[?(\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|TRACE|DEBUG|INFO|WARN|ERROR)/,
];

export function looksLikeMarkdown(text: string): boolean {
  if (!isAffordable(text)) return false;
  const prose = text.replace(FENCED, '');
  if (prose.length === text.length && !SIGNS.some((sign) => sign.test(prose))) return false;
  const lines = prose.split('\n').filter((line) => line.trim());
  const foreign = lines.filter((line) => line.length < 500 && CODE_OR_LOG.some((sign) => sign.test(line)));
  // Headings do not come in runs, as the comments of scripts and settings do.
  const comments = prose.match(/^#(?: .*)?\r?\n(?=#\s)/gm) ?? [];
  return foreign.length + comments.length <= lines.length / 4;
}
