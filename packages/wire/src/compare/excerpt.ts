type Pair = [left: string | undefined, right: string | undefined];

const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

function cut(text: string, from: number, width: number): string {
  const whole = (at: number) => (isLowSurrogate(text.charCodeAt(at)) ? at + 1 : at);
  const [start, end] = [whole(from), whole(from + width)];
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** Two values cut to about `width` characters, around the first place where they differ. */
export function excerpts(left: string | undefined, right: string | undefined, width: number): Pair {
  let same = 0;
  if (left !== undefined && right !== undefined)
    while (same < left.length && left.charCodeAt(same) === right.charCodeAt(same)) same++;
  const longest = Math.max(left?.length ?? 0, right?.length ?? 0);
  const from = Math.max(0, Math.min(same - Math.floor(width / 3), longest - width));
  return [left && cut(left, from, width), right && cut(right, from, width)];
}
