// The Markdown parser cannot be interrupted, and takes quadratic time on some text: 58 kB of `)` after a URL needs
// half a minute. So its work is estimated first, in rough microseconds, and dear text is shown as written.

const LONGEST = 100_000;
const BUDGET = 300_000;

const PER_CHARACTER = 1;
const PER_MARK = 12;
const PER_LINE = 35;
const PER_CELL = 15;
const PER_URL = 80;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const sum = (parts: string[] | null, cost: (part: string) => number) =>
  (parts ?? []).reduce((total, part) => total + cost(part), 0);

function paragraphCost(text: string): number {
  const lines = text.split(/\r\n?|\n/);
  const columns = lines.reduce((most, line) => Math.max(most, count(line, /\|/g)), 0);
  return (
    // Short rows of a table are filled out to its width.
    lines.length * (PER_LINE + columns * PER_CELL) +
    // Each of these may send the parser through the whole paragraph in search of its partner.
    count(text, /[\]<`]/g) * text.length * 0.05 +
    count(text, /[*_~]/g) ** 2 * 0.4 +
    // After an open bracket, every word looks back for it.
    (text.includes('[') ? text.length ** 2 * 0.003 : 0)
  );
}

/** The quote marks, bullets and indentation that open a line. */
const NESTING = /^(?:[\t>]| {1,2}|[-+*][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\s]{1,99}\]:)+/gm;

export function isAffordable(text: string): boolean {
  if (text.length > LONGEST) return false;
  const prefixes = text.match(NESTING);
  const containers = sum(prefixes, (prefix) => count(prefix, /[-+*>.):]/g));
  const cost =
    text.length * PER_CHARACTER +
    count(text, /[\n\r|*_~`[\]<>&\\@]/g) * PER_MARK +
    count(text, /www\.|:\/\//gi) * PER_URL +
    sum(text.split(/\n[ \t\r]*\n/), paragraphCost) +
    // A long word is tried as a link or an address again from each of its punctuation marks.
    sum(text.match(/[^ \t\r\n]{40,}/g), (word) => count(word, /[^a-z\d]/gi) * word.length * 0.05) +
    sum(prefixes, (prefix) => prefix.length ** 2 * 0.2) +
    containers * (40 + containers * 0.04) +
    count(text, /\r\n?|\n/g) ** 2 * 0.03;
  return cost <= BUDGET;
}
