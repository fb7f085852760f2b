import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Driver, Era } from './drivers/driver.ts';
import { inspector } from './drivers/inspector.ts';
import { wirebench } from './drivers/wirebench.ts';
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

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function parseFlags() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        only: text(''),
        runs: text('3'),
        era: text('legacy'),
        timeout: text('120'),
        seed: text('1'),
        port: text('7200'),
        markdown: { type: 'boolean', default: false },
        json: { type: 'string' },
        help: { type: 'boolean' },
      },
    });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

export function readOptions() {
  const { values, positionals } = parseFlags();
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const count = (flag: 'runs' | 'timeout' | 'seed' | 'port') =>
    /^[1-9]\d*$/.test(values[flag]) ? Number(values[flag]) : refuse(`--${flag} takes a whole number from 1.`);
  const prefixes = values.only.split(',');
  const scenarios = Object.entries(SCENARIOS).filter(([name]) => prefixes.some((prefix) => name.startsWith(prefix)));
  if (scenarios.length === 0) refuse(`No scenario starts with ${values.only}.`);
  const products = positionals.length > 0 ? positionals : Object.keys(DRIVERS);
  return {
    drivers: products.map((name) => DRIVERS[name] ?? refuse(`There is no driver named ${name}.`)),
    scenarios,
    runs: count('runs'),
    era: ERAS.find((era) => era === values.era) ?? refuse('--era is legacy or modern.'),
    limit: count('timeout') * 1000,
    seed: count('seed'),
    port: count('port'),
    markdown: values.markdown,
    jsonFile: values.json && resolve(process.env.INIT_CWD ?? '.', values.json),
  };
}
