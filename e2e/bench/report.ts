import { TARGETS } from './targets.ts';
import { middle } from './timing.ts';
import type { Sample } from './trial.ts';

export interface Measured {
  scenario: string;
  product: string;
  samples: Record<string, Sample>;
}

/** The median sample of several runs, and their range. */
interface Digest extends Sample {
  min: number;
  max: number;
  runs: number;
}

/** Digests by figure, then by product. */
export type Summary = Record<string, Record<string, Digest | undefined>>;

function digest(samples: Sample[]): Digest | undefined {
  const sample = middle(samples, ({ value }) => value);
  const values = samples.map(({ value }) => value);
  return sample && { ...sample, min: Math.min(...values), max: Math.max(...values), runs: samples.length };
}

export function summarize(trials: Measured[]): Summary {
  const summary: Summary = {};
  for (const { scenario, product, samples } of trials) {
    const repeats = trials.filter((other) => other.scenario === scenario && other.product === product);
    for (const label of Object.keys(samples)) {
      const row = (summary[`${scenario}: ${label}`] ??= {});
      row[product] = digest(repeats.flatMap((repeat) => repeat.samples[label] ?? []));
    }
  }
  return summary;
}

export function cell(figure: Digest | undefined, runs: number): string {
  if (!figure) return '-';
  const inSeconds = figure.unit === 'ms' && figure.value >= 1000;
  const show = (value: number) => (inSeconds ? (value / 1000).toFixed(2) : Math.round(value).toLocaleString('en'));
  const [min, max] = [show(figure.min), show(figure.max)];
  return [
    `${figure.over ? '>' : ''}${show(figure.value)}`,
    inSeconds ? 's' : figure.unit,
    min !== max && `(${min} to ${max})`,
    figure.runs < runs && `in ${figure.runs} of ${runs} runs`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How many times less Wirebench needs. Counts have no ratio, since less is not always better. */
function ratio(inspector: Digest | undefined, wirebench: Digest | undefined): string {
  if (!inspector?.unit || !wirebench?.value || (inspector.over && wirebench.over)) return '';
  const bound = inspector.over ? '>' : wirebench.over ? '<' : '';
  return `${bound}${Number((inspector.value / wirebench.value).toPrecision(3))}x`;
}

function verdict(summary: Summary, figure: string): string {
  const target = TARGETS[figure];
  const { Inspector, Wirebench } = summary[figure] ?? {};
  if (!target || !Wirebench) return target?.text ?? '';
  const ownFigure = (other: string) => summary[other]?.Wirebench?.value;
  const met = !Wirebench.over && target.met({ wirebench: Wirebench.value, inspector: Inspector?.value, ownFigure });
  return met === undefined ? target.text : `${target.text}: ${met ? 'met' : 'missed'}`;
}

export function formatTable(summary: Summary, runs: number, markdown: boolean): string {
  const head = ['Figure', 'Inspector', 'Wirebench', 'Ratio', 'Target'];
  const rows = Object.entries(summary).map(([figure, { Inspector, Wirebench }]) => [
    figure,
    cell(Inspector, runs),
    cell(Wirebench, runs),
    ratio(Inspector, Wirebench),
    verdict(summary, figure),
  ]);
  return layOut(head, rows, markdown);
}

export function layOut(head: string[], rows: string[][], markdown: boolean): string {
  if (markdown) return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const table = [head, ...rows];
  const width = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table
    .map((row) =>
      row
        .map((text, column) => text.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
