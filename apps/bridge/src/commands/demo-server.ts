import { serveDemoHttp, serveDemoStdio } from '@wirebench/demo-server';
import { messageOf } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { parseFlags, parsePort, SHARED_FLAGS } from '../cli/flags.ts';
import { print } from '../cli/terminal.ts';

const HELP = `Usage: wirebench demo-server [--port N [--auth]]

Runs the bookshop, an example MCP server that speaks both eras: on stdio, or
with --port over HTTP on this machine. --port 0 picks a free port. With --auth
it stands behind a small authorization server, and clients must sign in.
With --port and --json, the address is printed as {"url": ...}.

Examples:
  wirebench demo-server --port 3000
  wirebench demo-server --port 3000 --auth`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands } = parseFlags(argv, {
    port: { type: 'string' },
    auth: { type: 'boolean' },
    json: SHARED_FLAGS.json,
    help: SHARED_FLAGS.help,
  });
  if (operands.length > 0) throw new UsageError(`demo-server takes no "${operands[0]}".`);
  if (flags.help) print(HELP);
  else if (flags.auth && flags.port === undefined)
    throw new UsageError('--auth needs --port N: only HTTP has a sign-in.');
  else if (flags.port === undefined) serveDemoStdio();
  else {
    const { url } = await serveDemoHttp(parsePort(flags.port), { auth: flags.auth }).catch((error: unknown) => {
      throw new UsageError(`Cannot listen on port ${flags.port}: ${messageOf(error)}`);
    });
    print(flags.json ? JSON.stringify({ url }) : url);
  }
  return EXIT.fine;
}
