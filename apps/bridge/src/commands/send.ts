import { indentJson } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { Failed } from '../cli/failure.ts';
import { atMostOne, jsonFlag, parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { Session } from '../cli/session.ts';
import { printJson, tell } from '../cli/terminal.ts';

const HELP = `Usage: wirebench send METHOD [--params JSON] TARGET

Sends any method and prints its result. --params is sent as written, with the
_meta entries that the revision requires added where they are missing. A method
that starts with notifications/ is sent as a notification.

Examples:
  wirebench send server/discover --demo
  wirebench send tools/list --params '{"cursor":"2"}' -- node server.js`;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, { ...REQUEST_FLAGS, params: { type: 'string' } });
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const method = atMostOne(operands);
  if (method === undefined) throw new UsageError('send needs a method, such as tools/list.');
  const params = jsonFlag('--params', flags.params);

  return (await Session.of(flags, command)).run(async (session) => {
    if (!method.startsWith('notifications/')) return session.request(method, params, indentJson);
    const trouble = await session.unlessStopped(session.client.ready().notify(method, params, {}).delivered);
    if (trouble) throw new Failed(trouble);
    tell('The notification was sent. It has no reply.');
    if (flags.json) printJson('{}');
    return EXIT.fine;
  });
}
