import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type ClientSettings,
  type ConfigSource,
  type ConnectOptions,
  type Header,
  HOSTS,
  isHeaderName,
  isHost,
  REVISIONS,
  type ServerSpec,
  type StdioTarget,
  type Target,
  webUrl,
} from '@wirebench/wire';
import { UsageError } from './exit.ts';
import type { RequestFlags, SharedFlags } from './flags.ts';
import { withHttpFlags } from './http-flags.ts';
import { withSignInFlags } from './sign-in.ts';

const MAX_TIMEOUT_SECONDS = 2_000_000;
const WAYS = '-- COMMAND ARGS..., --url URL, --config FILE, --server NAME or --demo';

export const demoTarget = (): StdioTarget => ({
  transport: 'stdio',
  command: process.execPath,
  args: [process.argv[1] ?? '', 'demo-server'],
  env: {},
});

function variable(flag: string, text: string): [string, string] {
  const [name = '', ...rest] = text.split('=');
  const value = rest.length > 0 ? rest.join('=') : process.env[name];
  if (name === '') throw new UsageError(`${flag} takes NAME or NAME=VALUE.`);
  if (value === undefined)
    throw new UsageError(
      `${flag} ${name} passes on a variable, but ${name} is not set. Set it, or write ${flag} ${name}=VALUE.`,
    );
  return [name, value];
}

function header(text: string): Header {
  const [name = '', ...rest] = text.split(':');
  const value = rest.join(':').trim();
  // The text is not repeated in these messages, since it may hold a credential.
  if (rest.length === 0 || !isHeaderName(name.trim())) throw new UsageError('--header takes "Name: value".');
  if (/[^\t\x20-\x7e]/.test(value))
    throw new UsageError(`The value of the header ${name} holds a line break or a character outside ASCII.`);
  return [name.trim(), value];
}

function typedTarget({ url, demo }: SharedFlags, command: string[] | undefined): Target | undefined {
  if (url !== undefined) {
    if (!webUrl(url)) throw new UsageError('--url takes a URL that starts with http:// or https://.');
    return { transport: 'http', url, headers: [] };
  }
  if (!command) return demo ? demoTarget() : undefined;
  const [program, ...args] = command;
  if (!program) throw new UsageError('The server’s command is missing after "--".');
  return { transport: 'stdio', command: program, args, env: {} };
}

const envOf = ({ env = [] }: SharedFlags) => env.map((each) => variable('--env', each));
const headersOf = (flags: SharedFlags) => (flags.header ?? []).map(header);
const headerNames = (flags: SharedFlags) => headersOf(flags).map(([name]) => name.toLowerCase());

function refuseStrayFlags(flags: SharedFlags, transport: Target['transport'] | undefined): void {
  if (transport !== 'stdio' && (flags.env || flags.cwd !== undefined))
    throw new UsageError('--env and --cwd are for a server that Wirebench starts. For a config’s variable, use --var.');
  if (transport !== 'http' && flags.header) throw new UsageError('--header is for a server at a URL.');
}

/** The target with --env, --cwd and --header on top of its own. */
function withTargetFlags(target: Target, flags: SharedFlags): Target {
  if (target.transport === 'stdio') {
    const cwd = flags.cwd ? resolve(flags.cwd) : target.cwd;
    return { ...target, env: { ...target.env, ...Object.fromEntries(envOf(flags)) }, cwd };
  }
  const kept = target.headers.filter(([name]) => !headerNames(flags).includes(name.toLowerCase()));
  return { ...target, headers: [...kept, ...headersOf(flags)] };
}

/** A --config with several servers and no --server. The workbench's start screen offers them. */
interface Undecided {
  source?: ConfigSource;
  choices?: string;
}

async function namedSpec(flags: SharedFlags): Promise<ServerSpec | Undecided> {
  const { config: path, 'config-format': format, server } = flags;
  if (format !== undefined && !isHost(format))
    throw new UsageError(`--config-format takes one of ${Object.keys(HOSTS).join(', ')}, not "${format}".`);
  const source = path === undefined ? undefined : { path, format };
  const env = envOf(flags);
  const { configuredSpec } = await import('./config.ts');
  const found = await configuredSpec(source, server, {
    values: [...env, ...(flags.var ?? []).map((each) => variable('--var', each))],
    replaced: [...env.map(([name]) => name), ...headerNames(flags)],
  });
  return 'target' in found ? found : { source, ...found };
}

export function connectOptionsOf({ protocol = 'auto', timeout }: SharedFlags): ConnectOptions {
  if (protocol !== 'auto' && !REVISIONS.includes(protocol))
    throw new UsageError(`--protocol takes auto or one of ${REVISIONS.join(', ')}, not "${protocol}".`);
  const seconds = Number(timeout);
  if (timeout !== undefined && !(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS))
    throw new UsageError(`--timeout takes a number of seconds above 0, not "${timeout}".`);
  return {
    protocol: protocol === 'auto' ? undefined : protocol,
    timeoutMs: timeout === undefined ? undefined : seconds * 1000,
  };
}

/** The server that the command line names, if it names one. */
export async function specOf(
  flags: SharedFlags,
  command: string[] | undefined,
): Promise<{ spec?: ServerSpec } & Undecided> {
  const named = flags.config ?? flags.server;
  if ([command, flags.url, flags.demo, named].filter((each) => each !== undefined).length > 1)
    throw new UsageError(`Name one server: ${WAYS}.`);
  if ((flags.var && named === undefined) || (flags['config-format'] !== undefined && flags.config === undefined))
    throw new UsageError('--var and --config-format are for a server from --config FILE.');
  const { protocol, timeoutMs } = connectOptionsOf(flags);
  const target = typedTarget(flags, command);
  const base = named === undefined ? target && { target } : await namedSpec(flags);
  if (base && !('target' in base)) return base;
  refuseStrayFlags(flags, base?.target.transport);
  if (!base) return {};
  const spec: ServerSpec = { ...base, target: withTargetFlags(base.target, flags) };
  if (flags.protocol !== undefined) spec.protocol = protocol;
  spec.timeoutMs = timeoutMs ?? spec.timeoutMs;
  return { spec: withSignInFlags(withHttpFlags(spec, flags), flags) };
}

export async function requiredSpec(flags: SharedFlags, command: string[] | undefined): Promise<ServerSpec> {
  const { spec, choices } = await specOf(flags, command);
  if (spec) return spec;
  throw new UsageError(
    choices ? `Add --server with one of those in ${flags.config}: ${choices}.` : `Name a server: ${WAYS}.`,
  );
}

export const rootsOf = ({ root = [] }: RequestFlags): ClientSettings['roots'] =>
  root.map((each) =>
    /^[a-z][\w+.-]+:\//i.test(each) ? { uri: each } : { uri: pathToFileURL(each).href, name: basename(resolve(each)) },
  );
