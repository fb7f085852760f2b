import { UsageError } from '../cli/exit.ts';
import { parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { onlyValue, parsePairs } from '../cli/pairs.ts';
import { readablePrompt } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';

const HELP = `Usage: wirebench prompt NAME [name=value ...] TARGET

Gets a prompt. Its arguments are always text.

Example:
  wirebench prompt shelf_talk isbn=9780000000019 --demo`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, REQUEST_FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const [name, ...words] = operands;
  if (name === undefined) throw new UsageError('prompt needs a name; "wirebench list prompts" shows them.');
  const pairs = [...parsePairs(words)].map(([key, values]) => [key, onlyValue(key, values)] as const);
  const params = JSON.stringify({ name, arguments: Object.fromEntries(pairs) });
  return (await Session.of(flags, command)).run((session) => session.request('prompts/get', params, readablePrompt));
}
