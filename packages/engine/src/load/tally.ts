// Counts a load's calls as they end.
import type { LoadReport } from '@wirebench/wire';

const MOST_KINDS = 20;
const MOST_BARS = 14;
/** The steps of the histogram within each power of ten, from fine to coarse. */
const SCALES = [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

export type CallError = Omit<LoadReport['errorKinds'][number], 'count'>;

/** Round bounds on a logarithmic scale, from the first that holds `min` to the first that holds `max`. */
function bounds(min: number, max: number, steps: number[]): number[] {
  const found: number[] = [];
  for (let power = Math.floor(Math.log10(Math.max(min, 0.001))); ; power++)
    for (const step of steps) {
      const bound = Number(`${step}e${power}`);
      if (bound >= min) found.push(bound);
      if (bound >= max) return found;
    }
}

function histogramOf(sorted: Float64Array): LoadReport['histogram'] {
  const [min = 0, max = 0] = [sorted[0], sorted.at(-1)];
  const scales = SCALES.map((steps) => bounds(min, max, steps));
  let at = 0;
  return (scales.find(({ length }) => length <= MOST_BARS) ?? scales.at(-1) ?? []).map((upToMs) => {
    const from = at;
    while ((sorted[at] ?? Infinity) <= upToMs) at++;
    return { upToMs, count: at - from };
  });
}

export class Tally {
  private readonly latencies: number[] = [];
  private readonly kinds = new Map<string, LoadReport['errorKinds'][number]>();
  private errors = 0;

  add(ms: number, error?: CallError): void {
    this.latencies.push(ms);
    if (!error) return;
    this.errors++;
    const kind = this.kinds.has(error.kind) || this.kinds.size < MOST_KINDS ? error.kind : 'other';
    const known = this.kinds.get(kind) ?? { ...error, kind, count: 0 };
    known.count++;
    this.kinds.set(kind, known);
  }

  /** Percentiles are by nearest rank, so each is the time of a real call. */
  report(seconds: number): Omit<LoadReport, 'concurrency' | 'busy'> {
    const sorted = Float64Array.from(this.latencies).sort();
    const calls = sorted.length;
    const at = (percent: number) => sorted[Math.max(0, Math.ceil((percent * calls) / 100) - 1)] ?? 0;
    const mean = sorted.reduce((total, ms) => total + ms, 0) / calls;
    const latencyMs = { min: at(0), mean, p50: at(50), p90: at(90), p95: at(95), p99: at(99), max: at(100) };
    return {
      calls,
      errors: this.errors,
      seconds,
      perSecond: calls > 0 ? calls / seconds : 0,
      latencyMs: calls > 0 ? latencyMs : undefined,
      histogram: calls > 0 ? histogramOf(sorted) : [],
      errorKinds: [...this.kinds.values()].map((each) => ({ ...each })).sort((one, other) => other.count - one.count),
    };
  }
}
