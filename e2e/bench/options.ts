import { resolve } from 'node:path';
import type { Driver, Era } from './drivers/driver.ts';
import { inspector } from './drivers/inspector.ts';
import { wirebench } from './drivers/wirebench.ts';
import { Flags } from './flags.ts';
import { SCENARIOS } from './scenarios.ts';

const DRIVERS: Record<string, () => Driver> = { inspector, wirebench };
const ERAS: Era[] = ['legacy', 'modern'];

const USAGE = `Usage: npm run bench -- [inspector] [wirebench] [options]

  --only A,B       scenarios whose names start so: ${Object.keys(SCENARIOS).join(', ')}
  --runs N         runs of each scenario (3)
  --era ERA        legacy or modern (legacy)
  --timeout N      seconds for one measurement (120)
  --seed N         seed of the first run's content (1)
  --port N         first of three ports to use (7200)
  --markdown       print the table as Markdown
  --json FILE      also write every sample`;

export function readOptions() {
  const flags = new Flags(USAGE, {
    only: '',
    runs: '3',
    era: 'legacy',
    timeout: '120',
    seed: '1',
    port: '7200',
    json: '',
  });
  const prefixes = flags.text('only').split(',');
  const scenarios = Object.entries(SCENARIOS).filter(([name]) => prefixes.some((prefix) => name.startsWith(prefix)));
  if (scenarios.length === 0) flags.refuse(`No scenario starts with ${flags.text('only')}.`);
  const products = flags.positionals.length > 0 ? flags.positionals : Object.keys(DRIVERS);
  return {
    drivers: products.map((name) => DRIVERS[name] ?? flags.refuse(`There is no driver named ${name}.`)),
    scenarios,
    runs: flags.count('runs'),
    era: ERAS.find((era) => era === flags.text('era')) ?? flags.refuse('--era is legacy or modern.'),
    limit: flags.count('timeout') * 1000,
    seed: flags.count('seed'),
    port: flags.count('port'),
    markdown: flags.markdown,
    jsonFile: flags.text('json') && resolve(process.env.INIT_CWD ?? '.', flags.text('json')),
  };
}
