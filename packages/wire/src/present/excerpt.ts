// A message laid out for a projector: its own tokens, with what matters marked and the rest folded to a line.
import { startOf } from '../cut.ts';
import {
  type Child,
  eachChild,
  type JsonKind,
  kindOf,
  nestsDeeperThan,
  rootSpan,
  type Span,
  sliceOf,
} from '../json/spans.ts';
import { jsonProblem } from '../json/values.ts';
import { LIMITS } from '../limits.ts';
import { countOf, formatCount } from '../units.ts';

/** Keys from the root of a message. `*` stands for any key or index. */
export type FieldPath = readonly string[];

export interface Token {
  text: string;
  /** `cut` stands for text that is left out; every other token is the message's own. */
  kind: JsonKind | 'key' | 'plain' | 'cut';
  marked?: true;
}

export interface ExcerptLine {
  depth: number;
  tokens: Token[];
}

interface Bounds {
  lines: number;
  /** Of one container that is laid out over several lines. */
  children: number;
  /** Characters of a marked value, and of any other. */
  marked: number;
  other: number;
  /** Whether a container that leads to nothing marked is folded to one line. */
  folds: boolean;
}

const BOUNDS = {
  brief: { lines: 80, children: 12, marked: 360, other: 40, folds: true },
  whole: { lines: 600, children: 200, marked: 2000, other: 2000, folds: false },
} satisfies Record<string, Bounds>;

/** A container this short stays on its line. */
const SHORT = 44;
/** How much of a list's item goes on its line, besides what is marked. */
const ITEM = 12;
const DEEPEST = 24;

/** The paths that lead on from a child. An empty one means that the child itself is marked. */
const through = (paths: FieldPath[], { key }: Child) =>
  paths.filter(([next]) => next === '*' || next === String(key)).map((path) => path.slice(1));
const isMarked = (paths: FieldPath[]) => paths.some((path) => path.length === 0);
const isContainer = (kind: JsonKind) => kind === 'object' || kind === 'array';
const token = (text: string, kind: Token['kind'], marked = false): Token =>
  marked ? { text, kind, marked } : { text, kind };

function clipped(text: string, room: number, kind: Token['kind'], marked = false): Token[] {
  if (text.length <= room + 2) return [token(text, kind, marked)];
  return [token(startOf(text, room), kind, marked), token('…', 'cut', marked)];
}

class Layout {
  readonly lines: ExcerptLine[] = [];

  constructor(
    private readonly text: string,
    private readonly bounds: Bounds,
  ) {}

  private key({ key, from, start }: Child, marked: boolean): Token[] {
    if (typeof key === 'number') return [];
    const written = this.text.slice(from, start).replace(/\s*:\s*$/, '');
    return [...clipped(written, 80, 'key', marked), token(': ', 'plain', marked)];
  }

  /** A value on one line. Once `room` is used up, only what is marked is still written. */
  private inline(span: Span, paths: FieldPath[], marked: boolean, room: number, depth: number): Token[] {
    const kind = kindOf(this.text, span);
    // A number is cut only when it is absurdly long, since its digits are the point.
    if (!isContainer(kind))
      return clipped(sliceOf(this.text, span), kind === 'string' ? Math.max(room, 24) : 400, kind, marked);
    const tokens = [token(this.text.charAt(span.start), 'plain', marked)];
    let [left, count] = [room, 0];
    for (const child of eachChild(this.text, span)) {
      const onward = through(paths, child);
      const wanted = onward.length > 0 && count < this.bounds.children;
      const skipped = depth > DEEPEST || (left <= 0 && !wanted);
      if (skipped && tokens.at(-1)?.kind === 'cut') continue;
      if (count++ > 0) tokens.push(token(', ', 'plain', marked));
      if (skipped) {
        tokens.push(token('…', 'cut', marked));
        continue;
      }
      const own = isMarked(onward);
      const key = this.key(child, marked || own);
      const spare = own ? this.bounds.marked : left - String(child.key).length;
      const member = [...key, ...this.inline(child, onward, marked || own, spare, depth + 1)];
      left -= member.reduce((total, { text }) => total + text.length, 2);
      tokens.push(...member);
    }
    return [...tokens, token(this.text.charAt(span.end - 1), 'plain', marked)];
  }

  /** Lays a value out between `lead` and `tail`. An `item` is one of several in a list. */
  add(
    span: Span,
    paths: FieldPath[],
    depth: number,
    inMarked: boolean,
    [lead, tail]: [Token[], Token[]],
    item = false,
  ) {
    const { bounds, text, lines } = this;
    const marked = inMarked || isMarked(paths);
    const kind = kindOf(text, span);
    const wanted = depth === 0 || !bounds.folds || (!item && paths.length > 0);
    if (!isContainer(kind) || !wanted || depth > DEEPEST || (depth > 0 && span.end - span.start <= SHORT)) {
      const room = marked ? bounds.marked / (inMarked ? 3 : 1) : item && paths.length > 0 ? ITEM : bounds.other;
      const short = span.end - span.start <= SHORT;
      lines.push({
        depth,
        tokens: [...lead, ...this.inline(span, paths, marked, short ? SHORT * 2 : room, depth), ...tail],
      });
      return;
    }
    lines.push({ depth, tokens: [...lead, token(text.charAt(span.start), 'plain', marked)] });
    const children: Child[] = [];
    let more = 0;
    for (const child of eachChild(text, span)) {
      const named = kind === 'object' && paths.some(([next]) => next === child.key);
      if (children.length < bounds.children || (named && children.length < bounds.lines)) children.push(child);
      else more++;
    }
    for (const [index, child] of children.entries()) {
      if (lines.length >= bounds.lines) {
        more += children.length - index;
        break;
      }
      const onward = through(paths, child);
      const comma = index < children.length - 1 || more > 0 ? [token(',', 'plain')] : [];
      const key = this.key(child, marked || isMarked(onward));
      this.add(child, onward, depth + 1, marked, [key, comma], kind === 'array' && children.length > 1);
    }
    if (more > 0) lines.push({ depth: depth + 1, tokens: [token(`… ${formatCount(more)} more`, 'cut')] });
    const closing = [token(text.charAt(span.end - 1), 'plain', marked), ...tail];
    // A projector has few lines, and none to spare for a run of closing brackets.
    const last = lines.at(-1);
    if (bounds.folds && depth > 0 && last && /^[\]}]$/.test(last.tokens[0]?.text ?? '')) {
      last.depth = depth;
      last.tokens.push(...closing);
    } else lines.push({ depth, tokens: closing });
  }
}

function plainLines(text: string, { lines, marked }: Bounds): ExcerptLine[] {
  const shown = text
    .slice(0, marked * 4)
    .split('\n')
    .slice(0, lines);
  const left = text.length - shown.join('\n').length;
  return [
    ...shown.map((line) => token(line, 'plain')),
    ...(left > 0 ? [token(`… ${countOf(left, 'more character')}`, 'cut')] : []),
  ].map((only) => ({ depth: 0, tokens: [only] }));
}

/** Any text, within bounds, in both of a step's forms. A JSON object or array is laid out, with `fields` marked. */
export function messageLines(text: string, fields: FieldPath[]): Record<keyof typeof BOUNDS, ExcerptLine[]> {
  const json = /^\s*[{[]/.test(text) && !nestsDeeperThan(text, LIMITS.jsonDepth) && jsonProblem(text) === undefined;
  const within = (bounds: Bounds) => {
    if (!json) return text === '' ? [] : plainLines(text, bounds);
    const layout = new Layout(text, bounds);
    layout.add(rootSpan(text), fields, 0, false, [[], []]);
    return layout.lines;
  };
  return { brief: within(BOUNDS.brief), whole: within(BOUNDS.whole) };
}
