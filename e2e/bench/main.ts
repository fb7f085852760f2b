// Times Wirebench and MCP Inspector against the same load server. docs/performance.md gives the method.
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { ensureBrowser } from '../../scripts/browser.ts';
import { installPrograms, NODE_VERSION } from './installs.ts';
import { readOptions } from './options.ts';
import { formatTable, summarize } from './report.ts';
import { median } from './timing.ts';
import { Trial } from './trial.ts';

const options = readOptions();
const { runs, era, port, limit } = options;
// Exiting runs the hooks that end the products' process groups.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

ensureBrowser();
const programs = await installPrograms();
const drivers = options.drivers.map((install) => install());

const trials = [];
for (const [scenario, steps] of options.scenarios) {
  for (let run = 0; run < runs; run++) {
    // The products take turns, in alternating order, on the same content.
    for (const driver of run % 2 ? drivers.toReversed() : drivers) {
      const seed = options.seed + run;
      const outcome = await new Trial(driver, { programs, era, port, seed, limit }).run(steps);
      trials.push({ scenario, product: driver.name, seed, ...outcome });
      const failure = outcome.error ? [`FAILED: ${outcome.error}`] : [];
      console.error(
        `${scenario}, ${driver.name}, run ${run + 1} (${outcome.seconds.toFixed(0)} s)`,
        ...outcome.notes,
        ...failure,
      );
    }
  }
}

const summary = summarize(trials);
const failed = trials.filter((trial) => trial.error).length;
const conditions = [
  drivers.map(({ name, installed }) => `${name} ${installed.version}`).join(' and '),
  `Node ${NODE_VERSION}`,
  `${era} era`,
  `median of ${runs}`,
  `${availableParallelism()} cores of ${cpus()[0]?.model}`,
  `load ${median(trials.map((trial) => trial.load)).toFixed(1)}`,
  `${failed} of ${trials.length} trials failed`,
].join('; ');
console.log(`${formatTable(summary, runs, options.markdown)}\n\n${conditions}.`);
if (options.jsonFile) writeFileSync(options.jsonFile, `${JSON.stringify({ conditions, summary, trials }, null, 2)}\n`);
process.exit(failed ? 1 : 0);
