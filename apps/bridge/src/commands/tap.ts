import { constants } from 'node:os';
import { loadHttpTap, Refusal, startsTap, type TapOptions, tapStdio } from '@wirebench/engine';
import type { StdioTarget } from '@wirebench/wire';
import { EXIT, onInterrupt, UsageError } from '../cli/exit.ts';
import { parseFlags, parsePort, SHARED_FLAGS, targetHint } from '../cli/flags.ts';
import { SIGN_IN_FLAGS } from '../cli/sign-in.ts';
import { requiredSpec } from '../cli/target.ts';
import { complain, print, tell } from '../cli/terminal.ts';

const HELP = `Usage: wirebench tap [OPTIONS] -- COMMAND ARGS...
       wirebench tap [OPTIONS] --url URL [--port N]

Records the traffic between a host and its server, and shows it live in any
open workbench, where it can also be paused and edited.

For a stdio server, put this command in the host's config in place of the
server's own. For an HTTP server, run it, and give the host the URL it prints.

Options:
  --config FILE           tap a server in a config; --server NAME picks one
  --server NAME           tap a saved server
  --demo                  tap the built-in bookshop
  --var NAME[=VALUE]      give a value that the config asks for
  --record FILE           record to this new file
  --home DIR              Wirebench's home, where the host does not pass it on
  --env NAME[=VALUE]      add a variable to those that the host gives
  --cwd DIR               start the server in this folder
  --port N                listen here, on this machine only (default: any)
  --header "Name: value"  set a header on every HTTP request
  --ca, --cert, --key     certificate files, as for other subcommands
  --json                  print the URL and the recording's path as JSON

On stdio, the exit code is the server's; 127 or 126 if it cannot be started.

Examples:
  wirebench tap -- node build/server.js
  wirebench tap --url https://example.com/mcp --port 7400`;

const FLAGS = { ...SHARED_FLAGS, home: { type: 'string' }, port: { type: 'string' } } as const;

/** These say how Wirebench speaks to a server. Copied into a host's entry, they must not keep its server from starting. */
const SPEAKING = ['protocol', 'timeout', 'transport', ...Object.keys(SIGN_IN_FLAGS)];

function dieOf(signal: NodeJS.Signals): void {
  // Node ignores some signals and handles others. Removing a listener brings back the default, which is to die.
  const listener = () => {};
  if (signal !== 'SIGKILL') process.on(signal, listener).off(signal, listener);
  process.kill(process.pid, signal);
}

/** Ends as the server did. The codes for one that never started are a shell's. */
async function standIn(target: StdioTarget, inherited: NodeJS.ProcessEnv, options: TapOptions): Promise<never> {
  const { code, signal } = await tapStdio(target, inherited, options).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    complain(error.message);
    return { code: error.trouble?.cause === 'not-found' ? 127 : 126, signal: null };
  });
  if (signal) dieOf(signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, FLAGS);
  if (flags.help) {
    print(HELP);
    return EXIT.fine;
  }
  const [stray] = operands;
  if (stray !== undefined) throw new UsageError(`tap takes no "${stray}". ${targetHint(stray)}`);
  for (const name of Object.keys(flags).filter((each) => SPEAKING.includes(each)))
    complain(`--${name} has no effect on a tap, where the host does the speaking.`);
  // The server's environment stays as the host gave it.
  const inherited = { ...process.env };
  if (flags.home) process.env.WIREBENCH_HOME = flags.home;
  const port = parsePort(flags.port ?? '0');
  const { target, secrets, tls } = await requiredSpec(flags, command);
  // An entry that names itself would start taps without end.
  if (!command && startsTap(target))
    throw new UsageError(
      'That server’s entry starts a tap itself. Put the server’s own command after "tap --" instead.',
    );
  const options = { record: flags.record, secrets, warn: complain };
  if (target.transport === 'stdio') {
    if (flags.port !== undefined || flags.json)
      throw new UsageError(
        '--port and --json are for a tap of an HTTP server. On stdio, the host starts the tap itself.',
      );
    return standIn(target, inherited, options);
  }
  const [{ tapHttp }, { checkCaller }] = await Promise.all([loadHttpTap(), import('../server/guards.ts')]);
  const tap = await tapHttp(target, { ...options, port, tls, refuse: checkCaller });
  onInterrupt(async () => tap.close());
  print(flags.json ? JSON.stringify({ url: tap.url, recording: tap.recording }) : tap.url);
  tell(`Give the host the URL above. Recording to ${tap.recording}; Ctrl-C stops the tap.`);
  return EXIT.fine;
}
