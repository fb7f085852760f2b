import { UsageError } from '../cli/exit.ts';
import { parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { readableToolResult } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';
import { toolParams } from '../cli/tool-params.ts';

const HELP = `Usage: wirebench call TOOL [name=value ...] [--args JSON] TARGET

Calls a tool. Each name=value is typed by the tool's schema; repeat a name for
a list. --args is sent as written, with any name=value set in it.

Examples:
  wirebench call search_titles query=lighthouse --demo
  wirebench call add --args '{"a":1.10,"b":2}' --json -- node server.js
  wirebench call order_book isbn=9780000000019 --fresh \\
    --answer '{"edition":"hardback"}' --answer '{"city":"Oslo"}' --demo`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, { ...REQUEST_FLAGS, args: { type: 'string' } });
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const [tool, ...words] = operands;
  if (tool === undefined) throw new UsageError('call needs the name of a tool; "wirebench list tools" shows them.');
  const paramsFor = toolParams(tool, words, flags.args);
  return (await Session.of(flags, command)).run(async (session) =>
    session.request('tools/call', await paramsFor(session), readableToolResult),
  );
}
