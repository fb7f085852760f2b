import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Installs one package as a user would, into a project of its own. */
export function installInto(folder: string, spec: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  execSync(`npm install --no-audit --no-fund --loglevel=error ${spec}`, { cwd: folder, stdio: 'pipe' });
}

/** Packs the checkout as it is built now, and installs the tarball. Scripts are off: others may be using dist. */
export function installTarball(checkout: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const output = execSync(`npm pack --ignore-scripts --json "${checkout}"`, { cwd: folder, encoding: 'utf8' });
  const [{ filename }] = JSON.parse(output) as [{ filename: string }];
  installInto(folder, `./${filename}`);
}
