import { randomInt } from 'node:crypto';
import { Flags } from '../flags.ts';
import type { Feature } from './run.ts';

const USAGE = `Usage: npm run bench:growth -- [options]

  --only A,B       rows whose feature and way in contain one of these, such as diff, page or "mock command line"
  --runs N         runs at each size (1)
  --seed N         seed of the first run's content (a new one each time)
  --port N         the bridge's port (7200)
  --markdown       print the table as Markdown`;

/** `ways` has the features by their way in. */
export function readOptions(ways: Record<string, Feature[]>) {
  const defaults = { only: '', runs: '1', seed: String(randomInt(1, 1e6)), port: '7200' };
  const flags = new Flags(USAGE, defaults);
  if (flags.positionals.length > 0) flags.refuse('Name features with --only.');
  const sought = flags.text('only').split(',');
  const chosen = Object.entries(ways)
    .flatMap(([way, features]) =>
      features.flatMap(
        (feature) =>
          feature.over?.map((transport) => ({ feature, way: `${way}, ${transport}`, transport })) ?? {
            feature,
            way,
            transport: 'stdio' as const,
          },
      ),
    )
    .filter(({ feature, way }) => sought.some((part) => `${feature.name} ${way.replace(',', '')}`.includes(part)));
  if (chosen.length === 0) flags.refuse(`No feature or way in contains ${flags.text('only')}.`);
  const { markdown } = flags;
  return { chosen, runs: flags.count('runs'), seed: flags.count('seed'), port: flags.count('port'), markdown };
}
