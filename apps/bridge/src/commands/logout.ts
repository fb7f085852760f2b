import { Client } from '@wirebench/engine';
import { EXIT, UsageError } from '../cli/exit.ts';
import { parseFlags, SHARED_FLAGS } from '../cli/flags.ts';
import { showHelp, TARGET_HELP } from '../cli/help.ts';
import { requiredSpec } from '../cli/target.ts';
import { print, printJson } from '../cli/terminal.ts';

const HELP = `Usage: wirebench logout TARGET

Forgets the tokens for an HTTP server, and revokes them where its authorization
server offers that. The workbench is signed out too.

Example:
  wirebench logout --url https://mcp.example.com/mcp`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, SHARED_FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP);
  if (operands.length > 0) throw new UsageError(`logout takes no "${operands[0]}". Name the server with --url URL.`);
  const spec = await requiredSpec(flags, command);
  if (spec.target.transport !== 'http') throw new UsageError('Only an HTTP server has a sign-in.');
  const client = new Client(spec.target, { ...spec, record: flags.record });
  try {
    const outcome = await client.signIn?.signOut();
    const message = outcome ?? 'You were not signed in to this server.';
    if (flags.json) printJson(JSON.stringify({ signedOut: outcome !== undefined, message }));
    else print(message);
    return EXIT.fine;
  } finally {
    await client.close();
    client.recorder.file.close();
  }
}
