// Where each host keeps its servers.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Host } from '@wirebench/wire';

/** What a config's paths and variables are read against. */
export interface Machine {
  env: NodeJS.ProcessEnv;
  home: string;
  cwd: string;
  platform: NodeJS.Platform;
}

export const thisMachine = (): Machine => ({
  env: process.env,
  home: homedir(),
  cwd: process.cwd(),
  platform: process.platform,
});

export type Place = [host: Host, path: string];

const IN_PROJECT: Place[] = [
  ['claude-code', '.mcp.json'],
  ['cursor', '.cursor/mcp.json'],
  ['vscode', '.vscode/mcp.json'],
  ['vscode', '.vscode/settings.json'],
  ['gemini', '.gemini/settings.json'],
  ['zed', '.zed/settings.json'],
  ['codex', '.codex/config.toml'],
  ['registry', 'server.json'],
];

function userPlaces({ env, home, platform }: Machine): Place[] {
  const xdg = env.XDG_CONFIG_HOME || join(home, '.config');
  const roaming = env.APPDATA || join(home, 'AppData/Roaming');
  const apps = platform === 'darwin' ? join(home, 'Library/Application Support') : platform === 'win32' ? roaming : xdg;
  // The Microsoft Store's build of Claude Desktop has a roaming folder of its own.
  const store = join(
    env.LOCALAPPDATA || join(home, 'AppData/Local'),
    'Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming',
  );
  return [
    ...(platform === 'win32' ? [apps, store] : [apps]).map(
      (folder): Place => ['claude-desktop', join(folder, 'Claude/claude_desktop_config.json')],
    ),
    ['claude-code', join(env.CLAUDE_CONFIG_DIR || home, '.claude.json')],
    ['cursor', join(home, '.cursor/mcp.json')],
    ...['Code', 'Code - Insiders', 'VSCodium'].flatMap((build) =>
      ['mcp.json', 'settings.json'].map((file): Place => ['vscode', join(apps, build, 'User', file)]),
    ),
    ['windsurf', join(home, '.codeium/windsurf/mcp_config.json')],
    ['gemini', join(home, '.gemini/settings.json')],
    ['zed', join(platform === 'win32' ? join(roaming, 'Zed') : join(xdg, 'zed'), 'settings.json')],
    ['codex', join(env.CODEX_HOME || join(home, '.codex'), 'config.toml')],
    ['inspector', join(home, '.mcp-inspector/mcp.json')],
  ];
}

/** The current folder, and the root of the repository that it is in. */
export function projectFolders({ cwd }: Machine): string[] {
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, '.git'))) return [...new Set([cwd, folder])];
  return [cwd];
}

/** This folder's places, then this user's. */
export function usualPlaces(machine: Machine): Place[] {
  const here = projectFolders(machine).flatMap((folder) =>
    IN_PROJECT.map(([host, path]): Place => [host, join(folder, path)]),
  );
  return [...new Map([...here, ...userPlaces(machine)].map((place) => [place[1], place])).values()];
}

const NAMED: [Host, RegExp][] = [
  ['claude-desktop', /claude.?desktop/],
  ['claude-code', /claude.?code|^\.claude\.json/],
  ['cursor', /\bcursor\b/],
  ['vscode', /\bvs.?code\b|\.code-workspace$/],
  ['windsurf', /\bwindsurf\b/],
  ['gemini', /\bgemini\b/],
  ['zed', /\bzed\b/],
  ['codex', /\bcodex\b/],
  ['inspector', /\binspector\b/],
];

export interface Whereabouts {
  host?: Host;
  /** For a project's config, its folder, in which the host starts the servers. */
  project?: string;
  /** What `${workspaceFolder}` and relative paths mean. */
  workspace: string;
}

/** What a config's path says of it. */
export function whereabouts(path: string, machine: Machine): Whereabouts {
  const own = userPlaces(machine).find((place) => place[1] === path);
  if (own) return { host: own[0], workspace: machine.cwd };
  for (const [host, inside] of IN_PROJECT) {
    const project = inside.split('/').reduce((folder) => dirname(folder), path);
    if (host !== 'registry' && join(project, inside) === path) return { host, project, workspace: project };
  }
  const hidden = basename(dirname(path)).startsWith('.') ? basename(dirname(path)) : '';
  const names = [basename(path), hidden].map((name) => name.toLowerCase().replaceAll('_', '-'));
  return {
    host: NAMED.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0],
    workspace: dirname(path),
  };
}
