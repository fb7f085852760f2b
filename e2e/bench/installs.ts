// What the benchmark installs for itself. None of it is a dependency of the workspace.
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { buildIfStale } from '../../scripts/workspace.mjs';
import { installInto, installTarball } from '../support/tarball.ts';

const FOLDER = resolve('e2e/bench/.build');

/** Inspector needs Node 22 or later. Both products and the load server run on this one. */
export const NODE_VERSION = '24.24.0';

export interface Installed {
  packageDir: string;
  version: string;
  /** The `node_modules` that holds the package and only what it needs. */
  modules: string;
}

/** The programs that every trial uses. */
export interface Programs {
  node: string;
  loadServer: string;
  floor: string;
  host: string;
  forker: string;
}

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

function describe(project: string, name: string): Installed {
  const modules = join(project, 'node_modules');
  const packageDir = join(modules, name);
  return { packageDir, modules, version: (readJson(join(packageDir, 'package.json')) as Installed).version };
}

/** A published package, fetched once and kept for later runs. */
export function installPublished(name: string, version: string): Installed {
  const project = join(FOLDER, `${name.replace(/.*\//, '')}-${version}`);
  // npm writes the lock file last.
  if (!existsSync(join(project, 'package-lock.json'))) {
    console.error(`Installing ${name} ${version}`);
    installInto(project, `${name}@${version}`);
  }
  return describe(project, name);
}

export function installCheckout(): Installed {
  buildIfStale();
  const project = join(FOLDER, 'wirebench');
  rmSync(project, { recursive: true, force: true });
  installTarball(process.cwd(), project);
  return describe(project, 'wirebench');
}

export async function installPrograms(): Promise<Programs> {
  const dir = join(FOLDER, 'load');
  const input = ['bench/load/server', 'bench/load/floor', 'bench/load/host', 'servers/forker'].map(
    (name) => `e2e/${name}.ts`,
  );
  await Promise.all(input.map((each) => build({ input: each, platform: 'node', output: { dir } })));
  const node = join(installPublished('node', NODE_VERSION).packageDir, 'bin/node');
  return {
    node,
    loadServer: join(dir, 'server.js'),
    floor: join(dir, 'floor.js'),
    host: join(dir, 'host.js'),
    forker: join(dir, 'forker.js'),
  };
}

function diskBytes(path: string): number {
  const stat = lstatSync(path);
  const entries = stat.isDirectory() ? readdirSync(path) : [];
  return entries.reduce((total, name) => total + diskBytes(join(path, name)), stat.blocks * 512);
}

export function installedSize({ modules }: Installed): { mb: number; packages: number } {
  const { packages } = readJson(join(modules, '.package-lock.json')) as { packages: object };
  return { mb: diskBytes(modules) / 2 ** 20, packages: Object.keys(packages).length };
}
