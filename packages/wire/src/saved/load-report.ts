// What a load has measured, for the page and the command line alike.
import { countOf, formatCount, formatDuration } from '../units.ts';

/** Every call is recorded and keeps its rows, so `events` bounds a load's memory and `bytes` its disk. */
export const LOAD_LIMITS = { calls: 200_000, concurrency: 1000, seconds: 3600, events: 1e6, bytes: 2e9 } as const;

/** A load ends at `count` calls or after `seconds`, whichever comes first. */
export interface LoadBounds {
  count?: number;
  seconds?: number;
  concurrency: number;
}

export const LATENCY_FIGURES = ['min', 'mean', 'p50', 'p90', 'p95', 'p99', 'max'] as const;

export interface LoadReport {
  /** The calls that have ended, errors included. */
  calls: number;
  errors: number;
  concurrency: number;
  seconds: number;
  perSecond: number;
  /** The share of the time in which Wirebench itself was at work, from 0 to 1. */
  busy: number;
  /** Of every call that has ended, with all of its rounds. */
  latencyMs?: Record<(typeof LATENCY_FIGURES)[number], number>;
  /** Each bar counts the calls slower than the bar before it, up to `upToMs`. */
  histogram: { upToMs: number; count: number }[];
  /** Each with the message and the `seq` of its first call. */
  errorKinds: { kind: string; count: number; message: string; call: number }[];
  /** Why it ended before its bounds, if it did. */
  stopped?: string;
}

/** Why these bounds cannot be used, if that is so. */
export function boundsProblem({ count, seconds, concurrency }: LoadBounds): string | undefined {
  const whole = (value: number, most: number) => Number.isInteger(value) && value >= 1 && value <= most;
  if (count === undefined && seconds === undefined) return 'A load needs a count or a duration.';
  if (count !== undefined && !whole(count, LOAD_LIMITS.calls))
    return `The count must be a whole number from 1 to ${formatCount(LOAD_LIMITS.calls)}.`;
  if (seconds !== undefined && !(seconds > 0 && seconds <= LOAD_LIMITS.seconds))
    return `The duration must be a number of seconds above 0, up to ${formatCount(LOAD_LIMITS.seconds)}.`;
  return whole(concurrency, LOAD_LIMITS.concurrency)
    ? undefined
    : `The concurrency must be a whole number from 1 to ${formatCount(LOAD_LIMITS.concurrency)}.`;
}

/** Three digits, since a local server's calls differ by parts of a millisecond. */
export const formatLatency = (ms: number): string =>
  ms < 999.5 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;

export const formatRate = (perSecond: number): string =>
  perSecond < 100 ? String(Number(perSecond.toPrecision(3))) : formatCount(Math.round(perSecond));

export const loadSummary = ({ calls, seconds, concurrency, perSecond, errors }: LoadReport): string =>
  `${countOf(calls, 'call')} in ${formatDuration(seconds * 1000)}, ${formatCount(concurrency)} at a time: ` +
  `${formatRate(perSecond)} a second, ${countOf(errors, 'error')}.`;

/** Why the figures may say less than they seem to. */
export const loadCaveat = ({ busy, seconds }: LoadReport): string | undefined =>
  busy > 0.8 && seconds >= 1
    ? `Wirebench itself was busy ${Math.round(busy * 100)}% of the time, so the server may be faster than this.`
    : undefined;
