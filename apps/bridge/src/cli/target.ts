import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type ClientSettings,
  type ConnectOptions,
  type Header,
  type ServerSpec,
  isHeaderName,
  REVISIONS,
  type Target,
  webUrl,
} from '@wirebench/wire';
import { UsageError } from './exit.ts';
import type { RequestFlags, SharedFlags } from './flags.ts';
import { withHttpFlags } from './http-flags.ts';
import { withSignInFlags } from './sign-in.ts';

const MAX_TIMEOUT_SECONDS = 2_000_000;

export const demoTarget = (): Extract<Target, { transport: 'stdio' }> => ({
  transport: 'stdio',
  command: process.execPath,
  args: [process.argv[1] ?? '', 'demo-server'],
  env: {},
});

function variable(text: string): [string, string] {
  const [name = '', ...rest] = text.split('=');
  const value = rest.length > 0 ? rest.join('=') : process.env[name];
  if (name === '') throw new UsageError('--env takes NAME or NAME=VALUE.');
  if (value === undefined)
    throw new UsageError(
      `--env ${name} passes on a variable, but ${name} is not set. Set it, or write --env ${name}=VALUE.`,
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

function targetOf(flags: SharedFlags, command: string[] | undefined): Target | undefined {
  const named = [command, flags.url, flags.demo].filter((each) => each !== undefined).length;
  if (named > 1) throw new UsageError('Name one server: -- COMMAND, --url URL or --demo.');
  const stdio = named === 1 && flags.url === undefined;
  if (!stdio && (flags.env || flags.cwd !== undefined))
    throw new UsageError('--env and --cwd are for a server that is started with -- COMMAND.');
  if (flags.url === undefined && flags.header) throw new UsageError('--header is for a server at --url URL.');
  if (flags.url !== undefined) {
    if (!webUrl(flags.url)) throw new UsageError('--url takes a URL that starts with http:// or https://.');
    return { transport: 'http', url: flags.url, headers: (flags.header ?? []).map(header) };
  }
  if (!stdio) return undefined;
  const [program, ...args] = command ?? [];
  if (command && !program) throw new UsageError('The server’s command is missing after "--".');
  const base = program === undefined ? demoTarget() : { transport: 'stdio' as const, command: program, args };
  return { ...base, env: Object.fromEntries((flags.env ?? []).map(variable)), cwd: flags.cwd && resolve(flags.cwd) };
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
export async function specOf(flags: SharedFlags, command: string[] | undefined): Promise<ServerSpec | undefined> {
  const target = targetOf(flags, command);
  return target && withSignInFlags(withHttpFlags({ target, ...connectOptionsOf(flags) }, flags), flags);
}

export async function requiredSpec(flags: SharedFlags, command: string[] | undefined): Promise<ServerSpec> {
  const spec = await specOf(flags, command);
  if (!spec) throw new UsageError('Name a server: -- COMMAND ARGS..., --url URL or --demo.');
  return spec;
}

export const rootsOf = ({ root = [] }: RequestFlags): ClientSettings['roots'] =>
  root.map((each) =>
    /^[a-z][\w+.-]+:\//i.test(each) ? { uri: each } : { uri: pathToFileURL(each).href, name: basename(resolve(each)) },
  );
