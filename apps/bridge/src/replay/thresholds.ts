// What a load must meet to pass.
import { formatCount, formatLatency, formatRate, type LoadReport } from '@wirebench/wire';
import { UsageError } from '../cli/exit.ts';

export const THRESHOLD_FLAGS = {
  'max-errors': { type: 'string' },
  'max-p50': { type: 'string' },
  'max-p90': { type: 'string' },
  'max-p95': { type: 'string' },
  'max-p99': { type: 'string' },
  'min-rate': { type: 'string' },
} as const;

type Flags = Partial<Record<keyof typeof THRESHOLD_FLAGS, string>>;

export interface Threshold {
  /** Such as "p95 at most 200 ms". */
  name: string;
  measured: string;
  met: boolean;
}

const UNITS = { ms: 1, s: 1000, m: 60_000 };

/** Milliseconds, from a number with one of the units or, without one, in `usual`. */
export function parseTime(flag: string, text: string, usual: keyof typeof UNITS): number {
  const [, digits, unit = usual] = /^(\d*\.?\d+) ?(ms|s|m)?$/.exec(text.trim()) ?? [];
  if (digits === undefined) throw new UsageError(`${flag} takes a time, such as 250ms, 30s or 2m, not "${text}".`);
  return Number(digits) * UNITS[unit as keyof typeof UNITS];
}

function errorLimit(text: string): (report: LoadReport) => Threshold {
  const [, count, percent] = /^(\d+)$|^(\d*\.?\d+)%$/.exec(text.trim()) ?? [];
  if (count === undefined && percent === undefined)
    throw new UsageError(`--max-errors takes a count or a share, such as 3 or 0.5%, not "${text}".`);
  return ({ errors, calls }) => ({
    name: `errors at most ${text.trim()}`,
    measured: `${formatCount(errors)} of ${formatCount(calls)}`,
    met: count === undefined ? errors * 100 <= Number(percent) * calls : errors <= Number(count),
  });
}

function rateLimit(text: string): (report: LoadReport) => Threshold {
  if (!/^\d*\.?\d+$/.test(text.trim())) throw new UsageError(`--min-rate takes calls a second, not "${text}".`);
  return ({ perSecond }) => ({
    name: `at least ${text.trim()} calls a second`,
    measured: formatRate(perSecond),
    met: perSecond >= Number(text),
  });
}

/** Checks the flags at once, and gives what judges a report by them. Unless allowed, one error fails a load. */
export function thresholdsOf(flags: Flags): (report: LoadReport) => Threshold[] {
  const limits = [errorLimit(flags['max-errors'] ?? '0')];
  for (const figure of ['p50', 'p90', 'p95', 'p99'] as const) {
    const text = flags[`max-${figure}`];
    if (text === undefined) continue;
    const most = parseTime(`--max-${figure}`, text, 'ms');
    limits.push(({ latencyMs }) => ({
      name: `${figure} at most ${most} ms`,
      measured: latencyMs ? formatLatency(latencyMs[figure]) : 'no calls',
      met: latencyMs !== undefined && latencyMs[figure] <= most,
    }));
  }
  if (flags['min-rate'] !== undefined) limits.push(rateLimit(flags['min-rate']));
  return (report) => limits.map((limit) => limit(report));
}
