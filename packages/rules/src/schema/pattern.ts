// A server's regular expressions run on the bridge's one thread, so each is run only where its worst case is small.

export function compilePattern(source: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(source, flags);
    } catch {
      // Some patterns, such as `\_`, are valid only without the flag.
    }
  }
  return undefined;
}

const LONGEST = 2000;
const TOKENS =
  /\\[pPu]\{[\w=]*\}|\\[^]|\[(?:\\[^]|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|(?:[*+?]|\{\d+,?\d*\})\??|[^]/g;

function repeats(token: string): [least: number, most: number] | undefined {
  const [, least, comma, most] = /^\{(\d+)(,?)(\d*)\}/.exec(token) ?? [];
  if (least !== undefined) return [Number(least), comma ? Number(most || Infinity) : Number(least)];
  return token[0] === '*' ? [0, Infinity] : token[0] === '+' ? [1, Infinity] : token[0] === '?' ? [0, 1] : undefined;
}

/** An upper bound on the steps that a backtracking engine takes to try a pattern on a text of this length. */
export function worstSteps(source: string, length: number): number {
  if (source.length > LONGEST) return Infinity;
  // The ways to match: of the alternatives so far, of this one before its last atom, and of that atom.
  const outer: [number, number][] = [];
  let [alternatives, before, atom] = [0, 1, 1];
  let anchored = source.startsWith('^');
  const tokens = source.match(TOKENS) ?? [];
  for (const [index, token] of tokens.entries()) {
    const [least, most] = repeats(token) ?? [];
    if (least !== undefined && most !== undefined) {
      const times = Math.min(most, least + length);
      atom = (times - least + 1) * atom ** times;
      // A group that matches nothing may be repeated however short the text is.
      if (least > 1 && tokens[index - 1] === ')') atom *= least;
    } else if (token === '|') {
      [alternatives, before, atom] = [alternatives + before * atom, 1, 1];
      if (outer.length === 0) anchored = false;
    } else if (token.startsWith('(')) {
      outer.push([alternatives, before * atom]);
      [alternatives, before, atom] = [0, 1, 1];
    } else if (token === ')') {
      atom = alternatives + before * atom;
      [alternatives, before] = outer.pop() ?? [0, 1];
    } else [before, atom] = [before * atom, 1];
  }
  const steps = (alternatives + before * atom) * (source.length + length) * (anchored ? 1 : length + 1);
  return Number.isNaN(steps) ? Infinity : steps;
}
