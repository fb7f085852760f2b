import { kindOf, objectText } from '@wirebench/wire';
import { UsageError } from '../cli/exit.ts';
import { jsonFlag, parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { parsePairs, withPairs } from '../cli/pairs.ts';
import { readableToolResult } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';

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
  const pairs = parsePairs(words);
  const written = jsonFlag('--args', flags.args) ?? '{}';
  if (pairs.size > 0 && kindOf(written) !== 'object')
    throw new UsageError('--args must be an object to be combined with name=value.');

  return (await Session.of(flags, command)).run(async (session) => {
    const args = pairs.size > 0 ? withPairs(written, pairs, await session.inputSchema(tool)) : written;
    const params = objectText([
      ['name', JSON.stringify(tool)],
      ['arguments', args],
    ]);
    return session.request('tools/call', params, readableToolResult);
  });
}
