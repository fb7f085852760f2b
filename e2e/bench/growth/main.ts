// How each feature's cost grows with its input. docs/performance.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { countOf } from '@wirebench/wire';
import { ensureBrowser } from '../../../scripts/browser.ts';
import { wirebench } from '../drivers/wirebench.ts';
import { installPrograms, NODE_VERSION } from '../installs.ts';
import { now } from '../timing.ts';
import { Trial } from '../trial.ts';
import { COMMAND_LINE } from './command-line.ts';
import { FORKS_COMMAND_LINE, FORKS_PAGE } from './forks.ts';
import { readOptions } from './options.ts';
import { PAGE } from './page.ts';
import { Run, type Transport } from './run.ts';
import { growthTable, isTooSteep, type Series } from './table.ts';

const LIMIT_MS = 30_000;
const RUNS_IF_STEEP = 3;

const { chosen, runs, seed, port, markdown } = readOptions({
  'command line': [...COMMAND_LINE, ...FORKS_COMMAND_LINE],
  page: [...PAGE, ...FORKS_PAGE],
});
const folder = mkdtempSync(join(tmpdir(), 'bench-growth-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
// Exiting runs the hooks that end the process groups.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

ensureBrowser();
const programs = await installPrograms();
const driver = wirebench();

const all: Series[] = [];
let failed = 0;

async function measure(series: Series, transport: Transport, run: number): Promise<void> {
  const { feature, way } = series;
  for (const size of series.sizes) {
    const trial = new Trial(driver, { programs, era: 'modern', port, seed: seed + run, limit: LIMIT_MS });
    const { samples, notes, error } = await trial.run(() => feature.measure(new Run(trial, size, transport, folder)));
    series.trials.push({ scenario: '', product: String(size), samples });
    if (error) failed++;
    for (const remark of error ? [...notes, `FAILED: ${error}`] : notes)
      console.error(`${feature.name}, ${way}, at ${size}: ${remark}`);
  }
}

for (const { feature, way, transport } of chosen) {
  const [usual] = feature.usual;
  const series: Series = { feature, way, sizes: [Math.min(10, usual / 10), usual, usual * 10], trials: [] };
  const began = now();
  let run = 0;
  while (run < runs) await measure(series, transport, run++);
  // One disturbed sample is enough to make a row look steep.
  if (isTooSteep(series)) while (run < RUNS_IF_STEEP) await measure(series, transport, run++);
  all.push(series);
  console.error(`${feature.name}, ${way} (${countOf(run, 'run')}, ${((now() - began) / 1000).toFixed(0)} s)`);
}

const conditions = [
  `Wirebench ${driver.installed.version}`,
  `Node ${NODE_VERSION}`,
  `seed ${seed}`,
  runs > 1 ? `median of ${runs}` : 'one run',
  `${availableParallelism()} cores of ${cpus()[0]?.model}`,
  `load ${loadavg()[1]?.toFixed(1)}`,
  `${failed} of ${all.flatMap(({ trials }) => trials).length} trials failed`,
].join('; ');
console.log(`${growthTable(all, markdown)}\n\n${conditions}.`);
process.exit(failed ? 1 : 0);
