// The filter's fields. Its parser, its completion and its help are all made from this table.
import type { Mark } from '../api/findings.ts';
import { FAILURE_WORDS, INPUT_REQUIRED, TOOL_ERROR } from '../folds/row-text.ts';
import type { Row } from '../folds/row.ts';
import { LOG_LEVELS } from '../protocol.ts';
import { textPattern } from './pattern.ts';

export type MarkOf = (row: Row) => Mark | undefined;
export type RowTest = (row: Row, markOf?: MarkOf) => boolean;

interface Values {
  /** What the field takes, to finish the sentence "took takes …". */
  takes: string;
  suggestions: readonly string[];
  /** Undefined for a value that the field does not take. */
  compile(value: string): RowTest | undefined;
}

export interface FilterField extends Values {
  name: string;
  help: string;
  example: string;
}

const containing = (read: (row: Row) => string | undefined): Values => ({
  takes: 'any part of the text',
  suggestions: [],
  compile(value) {
    const pattern = textPattern(value);
    return (row) => pattern.test(read(row) ?? '');
  },
});

function oneOf(tests: Record<string, RowTest>): Values {
  const byWord = new Map(Object.entries(tests));
  const suggestions = [...byWord.keys()];
  return { takes: `one of ${suggestions.join(', ')}`, suggestions, compile: (word) => byWord.get(word.toLowerCase()) };
}

const COMPARISONS: [sign: string, holds: (actual: number, bound: number) => boolean][] = [
  ['>=', (actual, bound) => actual >= bound],
  ['<=', (actual, bound) => actual <= bound],
  ['>', (actual, bound) => actual > bound],
  ['<', (actual, bound) => actual < bound],
  ['', (actual, bound) => actual === bound],
];

type Measure<Of> = (of: Of) => number | undefined;

const comparing =
  (read: Measure<Row>, parse: Measure<string>): Values['compile'] =>
  (value) => {
    const [sign = '', holds] = COMPARISONS.find(([each]) => value.startsWith(each)) ?? [];
    const bound = parse(value.slice(sign.length).toLowerCase());
    if (bound === undefined || !holds) return undefined;
    return (row) => {
      const actual = read(row);
      return actual !== undefined && holds(actual, bound);
    };
  };

function amountIn(units: Record<string, number>): Measure<string> {
  const factors = new Map(Object.entries(units));
  return (text) => {
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([a-z]*)$/.exec(text) ?? [];
    const factor = factors.get(unit);
    return amount && factor ? Number(amount) * factor : undefined;
  };
}

/** Times are never equal to what a person types, so they must be compared. */
function time(read: Measure<Row>, bareUnit: number, suggestions: string[]): Values {
  const compile = comparing(read, amountIn({ '': bareUnit, ms: 1, s: 1000, min: 60_000 }));
  return {
    takes: 'a comparison with a time in ms, s or min',
    suggestions,
    compile: (value) => (/^[<>]/.test(value) ? compile(value) : undefined),
  };
}

const RANKS = new Map<string | undefined, number>(LOG_LEVELS.map((level, rank) => [level, rank]));
const ofKind =
  (...kinds: Row['kind'][]): RowTest =>
  (row) =>
    kinds.includes(row.kind);
const cancelled: RowTest = (row) => row.status === FAILURE_WORDS.cancelled;

export const FILTER_FIELDS: readonly FilterField[] = [
  { name: 'method', help: 'The method', example: 'tools/call', ...containing((row) => row.method) },
  { name: 'name', help: 'The tool, prompt or resource', example: 'search', ...containing((row) => row.name) },
  {
    name: 'status',
    help: 'How a request ended',
    example: 'error',
    ...oneOf({
      error: (row) => (row.kind === 'request' || row.kind === 'app') && row.tone === 'bad',
      complete: (row) => row.reply !== undefined && !row.tone && row.status !== INPUT_REQUIRED,
      pending: (row) => row.open === true,
      'input-required': (row) => row.reply !== undefined && row.status === INPUT_REQUIRED,
      'tool-error': (row) => row.reply !== undefined && row.status === TOOL_ERROR,
      failed: (row) => row.failure !== undefined && !cancelled(row),
      cancelled: (row) => row.failure !== undefined && cancelled(row),
    }),
  },
  {
    name: 'took',
    help: 'The time from request to reply',
    example: '>500ms',
    ...time((row) => row.took, 1, ['>100ms', '>500ms', '>1s', '<10ms']),
  },
  {
    name: 'size',
    help: 'The size of the reply, or else of the frame',
    example: '>10kB',
    takes: 'a size in B, kB or MB, or a comparison with one',
    suggestions: ['>1kB', '>100kB', '>1MB'],
    compile: comparing((row) => row.size, amountIn({ '': 1, b: 1, kb: 1e3, mb: 1e6 })),
  },
  {
    name: 'kind',
    help: 'The kind of row',
    example: 'stderr',
    ...oneOf({
      request: ofKind('request'),
      notification: ofKind('notification'),
      stderr: ofKind('stderr'),
      stdout: ofKind('stdout'),
      malformed: ofKind('malformed'),
      stray: ofKind('stray'),
      process: ofKind('process'),
      http: ofKind('http'),
      note: ofKind('note'),
      app: ofKind('app'),
      host: ofKind('host'),
      breakpoint: ofKind('breakpoint'),
    }),
  },
  {
    name: 'from',
    help: 'Who sent it',
    example: 'server',
    ...oneOf({
      client: (row) => row.from === 'client',
      server: (row) => row.from === 'server' || row.kind === 'stderr',
      app: (row) => row.by === 'app' || row.forApp !== undefined,
      host: (row) => row.kind === 'host' || row.forHost !== undefined,
    }),
  },
  {
    name: 'id',
    help: 'The id of a request',
    example: '7',
    takes: 'a whole id, number or string',
    suggestions: [],
    compile(value) {
      const asString = JSON.stringify(value);
      return (row) => row.id === value || row.id === asString;
    },
  },
  {
    name: 'code',
    help: 'The code of a JSON-RPC error',
    example: '-32602',
    takes: 'an integer',
    suggestions: ['-32600', '-32601', '-32602', '-32603', '-32700'],
    compile(value) {
      const status = `error ${value}`;
      return /^-?\d+$/.test(value)
        ? (row) => row.reply !== undefined && row.status?.endsWith(status) === true
        : undefined;
    },
  },
  {
    name: 'level',
    help: 'The level of a log message',
    example: '>=warning',
    takes: `one of ${LOG_LEVELS.join(', ')}, or a comparison with one`,
    suggestions: ['>=warning', ...LOG_LEVELS],
    compile: comparing(
      (row) => (row.kind === 'notification' ? RANKS.get(row.status) : undefined),
      (level) => RANKS.get(level),
    ),
  },
  {
    name: 'at',
    help: 'The time since the recording began',
    example: '>90s',
    ...time((row) => row.t, 1000, ['>10s', '<1min']),
  },
  {
    name: 'is',
    help: 'A mark on the row',
    example: 'replay',
    ...oneOf({
      replay: (row) => row.replays !== undefined,
      round: (row) => row.round !== undefined,
      masked: (row) => row.masked === true,
      problem: (row) => row.tone !== undefined,
    }),
  },
  {
    name: 'has',
    help: 'A finding on the row, or the severity of its gravest',
    example: 'finding',
    ...oneOf({
      finding: (row, markOf) => markOf?.(row) !== undefined,
      error: (row, markOf) => markOf?.(row) === 'error',
      warning: (row, markOf) => markOf?.(row) === 'warning',
      note: (row, markOf) => markOf?.(row) === 'note',
    }),
  },
];

export const fieldNamed = (name: string | undefined): FilterField | undefined =>
  FILTER_FIELDS.find((field) => field.name === name);
