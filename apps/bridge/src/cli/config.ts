// --config FILE and --server NAME. This is loaded only when one of them is given.
import {
  appliesHere,
  type Config,
  type ConfigEntry,
  findConfigs,
  isDisabled,
  type Machine,
  Refusal,
  readConfig,
  type Resolved,
  resolveEntry,
  savedServers,
  secretsFor,
  thisMachine,
  unclearFields,
} from '@wirebench/engine';
import { type ConfigSource, DOLLAR_READINGS, type ServerSpec, shellQuote, type Values } from '@wirebench/wire';
import { askValue } from './ask-value.ts';
import { UsageError } from './exit.ts';
import { complain, hasTerminal } from './terminal.ts';

const NAMES_SHOWN = 30;

const fullName = ({ name, variant }: ConfigEntry) => (variant ? `${name} (${variant})` : name);

function namesOf(entries: ConfigEntry[]): string {
  const names = entries.slice(0, NAMES_SHOWN).map((entry) => shellQuote(fullName(entry)));
  return names.join(', ') + (entries.length > NAMES_SHOWN ? ` and ${entries.length - NAMES_SHOWN} more` : '');
}

/** The entries that a name could mean, or with no name those that a host would start. */
function candidates({ entries }: Config, name: string | undefined, machine: Machine): ConfigEntry[] {
  if (name === undefined) return entries.length === 1 ? entries : entries.filter((entry) => !isDisabled(entry));
  const named = entries.filter((entry) => [entry.name, entry.variant, fullName(entry)].includes(name));
  // As in Claude Code, this project's server comes before the user's own.
  const here = named.filter(appliesHere(machine));
  const own = here.filter(({ at }) => at[0] === 'projects');
  return [own, here, named].find((each) => each.length > 0) ?? [];
}

function notSaved({ entries, file }: Config, name: string, machine: Machine): UsageError {
  const other = findConfigs(machine).find((config) => config.entries.some((entry) => entry.name === name))?.file;
  const next = other
    ? `For the one in ${other}, add --config ${shellQuote(other)}.`
    : entries.length > 0
      ? `${file} has ${namesOf(entries)}.`
      : 'Save one in the workbench, or name its file with --config FILE.';
  return new UsageError(`There is no saved server "${name}". ${next}`);
}

export interface Overrides {
  values: Values;
  /** The names of variables, and of headers in lower case, that flags give. */
  replaced: string[];
}

async function complete(entry: ConfigEntry, { values, replaced }: Overrides, machine: Machine): Promise<ServerSpec> {
  const subject = `${entry.name ? `"${fullName(entry)}"` : 'The server'} in ${entry.file}`;
  const unclear = unclearFields(entry);
  if (unclear.length > 0)
    throw new UsageError(
      `${subject} has a $ in ${unclear.join(', ')}, and nothing says whose config this is. Add --config-format with one of: ${DOLLAR_READINGS.map(([host, reading]) => `${host}, which ${reading}`).join('; ')}.`,
    );
  const answers = new Map(values);
  const options = { machine, values: answers, replaced: new Set(replaced), stored: secretsFor(entry) };
  const attempt = (): Resolved => {
    try {
      return resolveEntry(entry, { ...options, purpose: 'connect' });
    } catch (error) {
      throw error instanceof Refusal ? new UsageError(`${subject} cannot be used. ${error.message}`) : error;
    }
  };
  for (;;) {
    const { spec, needs } = attempt();
    const missing = needs.filter(({ optional }) => !optional);
    const [first] = missing;
    if (!first) {
      const unset = needs.filter((need) => need.default === undefined).map(({ name }) => name);
      if (unset.length > 0) complain(`Left out, having no value: ${unset.join(', ')}. --var NAME=VALUE gives one.`);
      if (isDisabled(entry)) complain(`${subject} is marked disabled; connecting anyway.`);
      return spec;
    }
    const answer = hasTerminal() ? await askValue(first) : undefined;
    if (answer === undefined)
      throw new UsageError(
        `${subject} needs a value for ${missing.map(({ name }) => name).join(', ')}. Add ${missing.map(({ name }) => `--var ${shellQuote(name)}=VALUE`).join(' ')}.`,
      );
    answers.set(first.name, answer);
  }
}

/**
 * The server `name` of a config, or else of the saved servers. Where no name is given and the config has several,
 * the names to choose from.
 */
export async function configuredSpec(
  source: ConfigSource | undefined,
  name: string | undefined,
  overrides: Overrides,
): Promise<ServerSpec | { choices: string }> {
  const machine = thisMachine();
  const config = source ? readConfig(source, machine) : savedServers();
  if (config.problem) throw new UsageError(config.problem);
  const matches = candidates(config, name, machine);
  const [entry] = matches;
  if (entry && matches.length === 1)
    return { ...(await complete(entry, overrides, machine)), saved: source ? undefined : entry.name };
  if (name === undefined) return { choices: namesOf(config.entries) };
  if (entry) throw new UsageError(`"${name}" could be ${namesOf(matches)}. Give --server one of these.`);
  if (!source) throw notSaved(config, name, machine);
  throw new UsageError(`${config.file} has no server "${name}". It has ${namesOf(config.entries)}.`);
}
