// The saved servers: servers.json, which may be shared and edited by hand, and their secrets, which are kept apart.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  asObject,
  type ClientSettings,
  isObject,
  type JsonObject,
  OAUTH_SHAPE,
  type ServerSpec,
} from '@wirebench/wire';
import { homeFolder } from '../recording/home.ts';
import { Refusal, unlessRefused } from '../refusal.ts';
import { readHomeFile, updateHomeFile } from '../stored/home-file.ts';
import { conceal, entryOf } from './conceal.ts';
import { jsonTree, refuseRepeats, valueOf } from './config-text.ts';
import { type Config, type ConfigEntry, orProblem } from './config.ts';
import { settingsMembers } from './entry-options.ts';
import { applyChanges, renameMember, setMember } from './jsonc-edit.ts';
import type { Machine } from './places.ts';
import { resolveEntry } from './resolve-entry.ts';
import { forgetSecrets, NewSecrets, secretIds, storedSecrets } from './saved-secrets.ts';

const FILE = 'servers.json';
const VERSION = 1;
const EMPTY = `{\n  "wirebench": ${VERSION},\n  "mcpServers": {}\n}\n`;
/** Other hosts' spellings, which would outvote an edit. */
const ALIASES = ['serverUrl', 'httpUrl', 'transport', 'transportType', 'protocolEra'];

const EDITED = /^(type|command|args|cwd|env|url|headers|tls|oauth|protocolVersion|(request|connection)Timeout)$/;

/** The members that the editor shows. The others stay as they are. */
function editedPart(raw: JsonObject): JsonObject {
  const part = (object: unknown, known: (key: string) => boolean) =>
    Object.fromEntries(Object.entries(asObject(object)).filter(([key]) => known(key)));
  const oauth = raw.oauth && part(raw.oauth, (key) => key in OAUTH_SHAPE);
  return { ...part(raw, (key) => EDITED.test(key)), oauth };
}

export const savedFile = (): string => join(homeFolder(), FILE);

function serversIn(text: string | undefined): Map<string, unknown> {
  const tree = jsonTree(text ?? '', savedFile());
  if (!tree || !text) return new Map();
  refuseRepeats(tree, text, savedFile());
  const root = valueOf(tree, text);
  const { wirebench, mcpServers = {} } = asObject(root);
  if (!isObject(root) || !isObject(mcpServers))
    throw new Refusal(`${savedFile()} must be an object with the servers, by name, under "mcpServers".`);
  if (typeof wirebench === 'number' && wirebench > VERSION)
    throw new Refusal(`${savedFile()} is in format ${wirebench}, which needs a newer Wirebench.`);
  return new Map(Object.entries(mcpServers));
}

const savedEntry = (name: string, raw: unknown): ConfigEntry => ({
  host: 'wirebench',
  file: savedFile(),
  workspace: homeFolder(),
  name,
  at: ['mcpServers', name],
  raw,
  inputs: [],
});

export const savedServers = (): Config =>
  orProblem('wirebench', savedFile(), () => ({
    host: 'wirebench',
    file: savedFile(),
    entries: [...serversIn(readHomeFile(FILE))].map(([name, raw]) => savedEntry(name, raw)),
  }));

/** Only the saved servers can name a stored secret: no other config may ask to be sent one. */
export const secretsFor = ({ file }: { file?: string }) => (file === savedFile() ? storedSecrets() : undefined);

/** Changes the file, unless it is damaged, and then forgets the secrets that the change left unused. */
async function update(change: (text: string, servers: Map<string, unknown>) => string | Promise<string>) {
  let unused: string[] = [];
  await updateHomeFile(FILE, async (text = '') => {
    const servers = serversIn(text);
    const next = await change(jsonTree(text, FILE) ? text : `${text}${text && '\n'}${EMPTY}`, servers);
    // What could not be read back is not written.
    serversIn(next);
    const used = secretIds(next);
    unused = [...secretIds(text)].filter((id) => !used.has(id));
    return next;
  });
  await forgetSecrets(unused);
}

function existing(servers: Map<string, unknown>, name: string): unknown {
  if (!servers.has(name)) throw new Refusal(`There is no saved server "${name}" any more.`);
  return servers.get(name);
}

/** How an entry reads, to edit or to connect with; nothing if it cannot be read. */
function reading(entry: ConfigEntry, machine: Machine, purpose: 'edit' | 'connect'): ServerSpec | undefined {
  return unlessRefused(() => resolveEntry(entry, { machine, purpose, stored: storedSecrets() }).spec);
}

/** `next`, but with the `written` value wherever `next` has only what that stands for on this machine. */
function keepVariables(next: unknown, written: unknown, filled: unknown): unknown {
  if (typeof next === 'string') return next === filled ? written : next;
  if (Array.isArray(next) && Array.isArray(written) && Array.isArray(filled))
    return next.map((each) => (filled.includes(each) ? written[filled.indexOf(each)] : each) as unknown);
  if (!isObject(next)) return next;
  return Object.fromEntries(
    Object.entries(next).map(([key, each]) => [
      key,
      keepVariables(each, asObject(written)[key], asObject(filled)[key]),
    ]),
  );
}

/** A command such as `node build/server.js` must find its file from whichever folder Wirebench is next run in. */
function anchored(spec: ServerSpec, { cwd }: Machine): ServerSpec {
  const { target } = spec;
  if (target.transport === 'http' || target.cwd !== undefined) return spec;
  const local = [target.command, ...target.args].some(
    (word) => word && !isAbsolute(word) && existsSync(join(cwd, word)),
  );
  return local ? { ...spec, target: { ...target, cwd } } : spec;
}

/** Adds a server, or changes the one named `replaces`. Only what has changed is written. */
export function saveServer(name: string, spec: ServerSpec, machine: Machine, replaces?: string): Promise<void> {
  if (name.trim() === '') throw new Refusal('Give the server a name.');
  return update(async (text, servers) => {
    if (name !== replaces && servers.has(name))
      throw new Refusal(`There is already a saved server "${name}". Choose another name.`);
    const path = ['mcpServers', name];
    const old = replaces === undefined ? undefined : savedEntry(name, servers.get(replaces));
    const secrets = new NewSecrets(name, JSON.stringify(old?.raw ?? ''));
    const shape = (each?: ServerSpec) => each && entryOf(conceal(each, secrets.reference));
    const [written, filled] = (['edit', 'connect'] as const).map((purpose) =>
      shape(old && reading(old, machine, purpose)),
    );
    const entry = asObject(keepVariables(shape(old ? spec : anchored(spec, machine)), written, filled));
    // A path stays as it was typed, with its ~ or relative to this file, until it is changed.
    for (const key of ['cwd', 'tls'] as const)
      if (old && written && isDeepStrictEqual(entry[key], written[key])) entry[key] = asObject(old.raw)[key];

    let next = renameMember(text, ['mcpServers', replaces ?? name], name);
    if (old && isObject(old.raw)) {
      next = ALIASES.reduce((rest, key) => setMember(rest, [...path, key], undefined), next);
      next = applyChanges(next, path, editedPart(old.raw), entry);
    } else next = setMember(next, path, { ...entry, ...settingsMembers(spec.settings ?? {}) });

    // The secrets go first: a crash in between leaves a spare value, and never a server without its secret.
    await secrets.store(next);
    return next;
  });
}

export const saveSettings = (name: string, settings: Partial<ClientSettings>): Promise<void> =>
  update((text, servers) =>
    isObject(servers.get(name))
      ? Object.entries(settingsMembers(settings)).reduce(
          (next, [key, value]) => setMember(next, ['mcpServers', name, key], value),
          text,
        )
      : text,
  );

/** The copy shares the original's secrets until one of the two changes them. */
export const duplicateServer = (name: string): Promise<void> =>
  update((text, servers) => {
    let copy = `${name} copy`;
    for (let use = 2; servers.has(copy); use++) copy = `${name} copy ${use}`;
    return setMember(text, ['mcpServers', copy], existing(servers, name));
  });

export const removeServer = (name: string): Promise<void> =>
  update((text, servers) => {
    existing(servers, name);
    return setMember(text, ['mcpServers', name], undefined);
  });
