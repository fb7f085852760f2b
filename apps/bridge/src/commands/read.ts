import { UsageError } from '../cli/exit.ts';
import { atMostOne, parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { readableContents } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';

const HELP = `Usage: wirebench read URI TARGET

Reads a resource. Text is printed; bytes are described, and --json has them.

Examples:
  wirebench read schema://inventory --demo
  wirebench read book://9780000000019 --json --demo`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, REQUEST_FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const uri = atMostOne(operands);
  if (uri === undefined) throw new UsageError('read needs a URI; "wirebench list resources" shows them.');
  return (await Session.of(flags, command)).run((session) =>
    session.request('resources/read', JSON.stringify({ uri }), readableContents),
  );
}
