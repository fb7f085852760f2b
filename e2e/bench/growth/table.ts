import { formatCount } from '@wirebench/wire';
import { cell, layOut, type Measured, summarize } from '../report.ts';
import { type Feature, MEMORY } from './run.ts';

/** Ten times the input may take this many times as long. */
const MOST_GROWTH = 12;
/** A smaller difference between two times is lost in the noise, or between two frames. */
const RESOLUTION_MS = 30;

/** One feature by one way in. Each trial's `product` is its size. */
export interface Series {
  feature: Feature;
  way: string;
  sizes: number[];
  trials: Measured[];
}

/** What the largest input adds to the small one's time, over what the usual one adds. Linear cost gives 10. */
function growth([small = 0, usual = 0, large = 0]: number[], [least = 0, size = 0, most = 0]: number[]): number {
  const added = Math.max(0, large - small) / Math.max(RESOLUTION_MS, usual - small);
  return (added * 10 * (size - least)) / (most - least);
}

/** Without the range, which would make the table too wide. */
const median = (figure: Parameters<typeof cell>[0]) => cell(figure && { ...figure, min: 0, max: 0 }, 0);

function rowsOf({ feature, way, sizes, trials }: Series) {
  const { [`: ${MEMORY}`]: memory, ...figures } = summarize(trials);
  return Object.entries(figures).map(([figure, bySize]) => {
    const times = sizes.map((size) => bySize[size]);
    const factor = growth(
      times.map((time) => time?.value ?? Number.NaN),
      sizes,
    );
    const cells = [
      figure.replace(': ', ''),
      way,
      `${formatCount(feature.usual[0])} ${feature.usual[1]}`,
      ...[...times, memory?.[sizes.at(-1) ?? 0]].map(median),
      Number.isNaN(factor) ? '-' : `${factor.toFixed(1)}${factor > MOST_GROWTH ? ': too steep' : ''}`,
    ];
    return { cells, factor };
  });
}

export const isTooSteep = (series: Series): boolean => rowsOf(series).some(({ factor }) => factor > MOST_GROWTH);

export function growthTable(all: Series[], markdown: boolean): string {
  const head = ['Feature', 'Way in', 'Usual size', 'Small', 'Usual', 'Ten times', 'Peak memory', 'Growth'];
  const rows = all.flatMap(rowsOf).map(({ cells }) => cells);
  return layOut(
    head,
    rows.sort(([a = ''], [b = '']) => a.localeCompare(b)),
    markdown,
  );
}
