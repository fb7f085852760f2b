// The published package bundles its dependencies, so it has to carry their licences.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNPM } from './shell.mjs';
import { NOTICES } from './workspace.mjs';

interface Dependency {
  name: string;
  versions: string[];
  paths: string[];
  license: string;
}

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;

function notice({ name, versions, paths, license }: Dependency): string {
  const texts = paths.flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim()),
  );
  return [`${name} ${versions.join(', ')} (${license})`, ...new Set(texts)].join('\n\n');
}

const listing = execSync(`${PNPM} licenses list --recursive --prod --json`, { encoding: 'utf8' });
const notices = Object.values(JSON.parse(listing) as Record<string, Dependency[]>)
  .flat()
  .sort((a, b) => a.name.localeCompare(b.name, 'en'))
  .map(notice);
const heading = 'Wirebench is built with the following packages, each under its own licence.';
writeFileSync(NOTICES, `${[heading, ...notices].join(`\n\n${'-'.repeat(80)}\n`)}\n`);
