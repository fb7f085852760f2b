// Finds the entries of a config, and whose config it is.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { asArray, asObject, asString, type ConfigSource, type Host, isObject, type JsonObject } from '@wirebench/wire';
import { withHome } from '../recording/home.ts';
import { Refusal } from '../refusal.ts';
import { configValue, readTextFile } from './config-text.ts';
import { type Machine, projectFolders, usualPlaces, type Whereabouts, whereabouts } from './places.ts';
import { registryWays } from './registry.ts';

/** One server as its file has it. Without a `host`, nothing says whose file that is. */
export interface ConfigEntry extends Whereabouts {
  name: string;
  variant?: string;
  file?: string;
  /** Where `raw` is in the file. */
  at: (string | number)[];
  raw: unknown;
  /** VS Code's `inputs`. */
  inputs: unknown[];
}

export interface Config {
  host?: Host;
  file?: string;
  /** Why none of it could be read. */
  problem?: string;
  entries: ConfigEntry[];
}

type Found = Pick<ConfigEntry, 'name' | 'variant' | 'at' | 'raw' | 'project'>;

const ROOTS: [path: string[], host?: Host][] = [
  [['mcpServers']],
  [['servers'], 'vscode'],
  [['mcp', 'servers'], 'vscode'],
  [['mcp.servers'], 'vscode'],
  [['settings', 'mcp', 'servers'], 'vscode'],
  [['customizations', 'vscode', 'mcp', 'servers'], 'vscode'],
  [['context_servers'], 'zed'],
  [['mcp_servers'], 'codex'],
];

/** Members and variables that only one host would write. */
const SIGNS: [Host, RegExp][] = [
  ['vscode', /\$\{input:/],
  ['windsurf', /"serverUrl":|\$\{file:/],
  ['cursor', /\$\{(env:|workspaceFolder|userHome|pathSeparator)/],
  ['gemini', /"(httpUrl|trust|includeTools|excludeTools)":/],
  ['inspector', /"(protocolEra|connectionTimeout|requestTimeout)":/],
  ['claude-code', /\$\{\w+:-|\$\{CLAUDE_/],
];

const valueAt = (root: unknown, path: string[]): unknown => path.reduce((value, key) => asObject(value)[key], root);

const isEntry = (value: unknown): boolean =>
  ['command', 'url', 'serverUrl', 'httpUrl'].some((key) => typeof asObject(value)[key] === 'string');

const membersOf = (servers: unknown, at: string[]): Found[] =>
  Object.entries(asObject(servers)).map(([name, raw]) => ({ name, at: [...at, name], raw }));

/** The entries under the hosts' own keys. `host` is given where the layout is one host's alone. */
function entriesOf(root: JsonObject): { host?: Host; found: Found[]; inputs?: unknown } {
  const ways = registryWays(root);
  if (ways.length > 0) return { host: 'registry', found: ways };
  const inProjects = Object.entries(asObject(root.projects)).flatMap(([project, settings]) =>
    membersOf(asObject(settings).mcpServers, ['projects', project, 'mcpServers']).map((each) => ({
      ...each,
      project,
      variant: project,
    })),
  );
  const roots = ROOTS.filter(([path]) => membersOf(valueAt(root, path), path).length > 0);
  const [path = [], host] = roots[0] ?? [];
  return {
    host: inProjects.length > 0 ? 'claude-code' : typeof root.wirebench === 'number' ? 'wirebench' : host,
    found: [...roots.flatMap(([each]) => membersOf(valueAt(root, each), each)), ...inProjects],
    inputs: valueAt(root, [...path.slice(0, -1), 'inputs']) ?? root['mcp.inputs'],
  };
}

/** One entry by itself, or entries by name with nothing around them. */
function bareEntries(root: JsonObject): Found[] {
  if (isEntry(root)) return [{ name: asString(root.name) ?? '', at: [], raw: root }];
  return Object.values(root).some(isEntry) ? membersOf(root, []).filter(({ raw }) => isObject(raw)) : [];
}

function parseConfig({ path, text, format }: ConfigSource, machine: Machine, bare: boolean): Config {
  const file = text === undefined ? resolve(machine.cwd, withHome(path ?? '', machine.home)) : undefined;
  const place = whereabouts(file ?? resolve(machine.cwd, path ?? 'pasted'), machine);
  const label = file ?? path ?? 'The pasted text';
  const root = asObject(configValue(text ?? readTextFile(label), label, /\.toml$/i.test(label)));
  const layout = entriesOf(root);
  const found = layout.found.length === 0 && bare ? bareEntries(root) : layout.found;
  const written = JSON.stringify(found.map(({ raw }) => raw));
  const host = format ?? layout.host ?? place.host ?? SIGNS.find(([, sign]) => sign.test(written))?.[0];
  const entries = found.map((each) => {
    const project = each.project ?? (file && place.project);
    return { ...each, host, file, project, workspace: project ?? place.workspace, inputs: asArray(layout.inputs) };
  });
  return { host, file, entries };
}

export function readConfig(source: ConfigSource, machine: Machine): Config {
  const config = parseConfig(source, machine, true);
  if (config.entries.length > 0) return config;
  throw new Refusal(
    `${config.file ?? source.path ?? 'The pasted text'} has no servers. They are looked for under mcpServers, servers, context_servers and mcp_servers, or as an entry with a command or a url.`,
  );
}

/** A config, or why it cannot be read. */
export function orProblem(host: Host, file: string, read: () => Config): Config {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { host, file, problem: error.message, entries: [] };
  }
}

/** Whether an entry applies in the current folder. Claude Code keeps every project's servers in one file. */
export function appliesHere(machine: Machine): (entry: ConfigEntry) => boolean {
  const folders = projectFolders(machine);
  return ({ at, project = '' }) => at[0] !== 'projects' || folders.includes(resolve(project));
}

/** The configs in the usual places that have servers for this user and folder, or that cannot be read. */
export function findConfigs(machine: Machine): Config[] {
  const here = appliesHere(machine);
  return usualPlaces(machine)
    .filter(([, path]) => existsSync(path))
    .map(([host, path]) =>
      orProblem(host, path, () => {
        const config = parseConfig({ path }, machine, path.endsWith('mcp.json'));
        // Other programs have a server.json too.
        const foreign = host === 'registry' && config.host !== host;
        return { ...config, entries: foreign ? [] : config.entries.filter(here) };
      }),
    )
    .filter(({ entries, problem }) => entries.length > 0 || problem !== undefined);
}
