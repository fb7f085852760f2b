// Decides from the text alone whether to render it as Markdown. In doubt it says no: plain text is never wrong.

const LONGEST = 60_000;
const MAX_MARKS = 5000;
const MAX_PAIRS = 250_000;
const MAX_NESTING = 40;

/**
 * Whether the parser will be quick. Its time grows with the number of marks, with the square of those in one
 * paragraph, and with the depth of quotes and lists.
 */
export function isAffordable(text: string): boolean {
  if (text.length > LONGEST) return false;
  let [marks, pairs] = [0, 0];
  for (const paragraph of text.split(/\n[ \t\r]*\n/)) {
    marks += paragraph.match(/[\n\r|*_~`[\]<>&\\@]/g)?.length ?? 0;
    pairs += (paragraph.match(/[*_~[\]<@]/g)?.length ?? 0) ** 2;
  }
  const nested = new RegExp(`^(?:[ \\t>]|[-+*][ \\t]|\\d{1,9}[.)][ \\t]){${MAX_NESTING}}`, 'm');
  return marks <= MAX_MARKS && pairs <= MAX_PAIRS && !nested.test(text);
}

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
  return foreign.length <= lines.length / 4;
}
