import { directoriesAbove } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { atMostOne, parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { readableContents } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';

const HELP = `Usage: wirebench read URI TARGET

Reads a resource. Text is printed; bytes are described, and --json has them.
A skill's file is checked against the skill's entry, and a mismatch exits with 1.

Examples:
  wirebench read schema://inventory --demo
  wirebench read skill://handle-returns/SKILL.md --demo
  wirebench read book://9780000000019 --json --demo`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, REQUEST_FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const uri = atMostOne(operands);
  if (uri === undefined) throw new UsageError('read needs a URI; "wirebench list resources" shows them.');
  const session = await Session.of(flags, command);
  return session.run(async () => {
    const { client } = session;
    const mayBeSkill = client.lists.includes('skills') && !directoriesAbove(uri).next().done;
    const verifying = mayBeSkill ? (await import('../cli/skill-file.ts')).prepareToVerify(client, uri) : undefined;
    const holds = verifying && (await session.unlessStopped(verifying));
    const code = await session.request('resources/read', JSON.stringify({ uri }), readableContents);
    return holds?.() === false ? EXIT.refused : code;
  });
}
