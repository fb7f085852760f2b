import { requireSwitchedOn } from '@wirebench/engine';
import { lifetimeText, type OpenTask } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { reportNoResult } from '../cli/failure.ts';
import { atMostOne, parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { readableToolResult } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';
import { oneLine, print, printJson, tell } from '../cli/terminal.ts';
import { idWords } from '../tasks/task-lines.ts';

const HELP = `Usage: wirebench task [ID] [--cancel] TARGET

Picks up a task by its id, waits for it and prints its result, as call does.
Without an id, it lists the open tasks that Wirebench has kept for the server.

  --cancel                ask the server to cancel the task
  --id=ID                 for an id that starts with a dash

Examples:
  wirebench call restock isbn=9780000000019 --detach --demo
  wirebench task --demo
  wirebench task ID --answer '{"supplier":"Quill & Crate"}' --demo`;

function taskLine({ id, tool = '', startedAt, expiresAt }: OpenTask): string {
  const lifetime = expiresAt === undefined ? '' : lifetimeText(expiresAt - Date.now());
  return [idWords(id), oneLine(tool), new Date(startedAt).toISOString(), lifetime].filter(Boolean).join('  ');
}

async function list(session: Session, json: boolean | undefined): Promise<number> {
  const tasks = await session.keptTasks.read().finally(() => session.close());
  if (json) printJson(JSON.stringify({ tasks }));
  else if (tasks.length === 0) tell('Wirebench has kept no open task of this server.');
  else print(tasks.map(taskLine).join('\n'));
  return EXIT.fine;
}

async function cancel(session: Session, id: string, json: boolean | undefined): Promise<number> {
  requireSwitchedOn(session.client.settings, 'tasks');
  const sent = session.client.calls.start('tasks/cancel', JSON.stringify({ taskId: id }));
  const outcome = await session.unlessStopped(sent.outcome);
  if (outcome.kind === 'failure' || outcome.message.kind === 'error') return reportNoResult(outcome, json);
  await session.keptTasks.drop(id);
  return session.report(outcome, () => 'The server has acknowledged the cancellation.');
}

export async function run(argv: string[]): Promise<number> {
  const own = { cancel: { type: 'boolean' }, id: { type: 'string' } } as const;
  const { flags, operands, command } = parseFlags(argv, { ...REQUEST_FLAGS, ...own });
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const id = atMostOne([...operands, ...(flags.id === undefined ? [] : [flags.id])])?.trim();
  if (id === '' || (id === undefined && flags.cancel))
    throw new UsageError('This needs the id of a task; "wirebench task TARGET" lists the open ones.');
  const session = await Session.of(flags, command);
  if (id === undefined) return list(session, flags.json);
  return session.run(() =>
    flags.cancel ? cancel(session, id, flags.json) : session.await(session.client.calls.pickUp(id), readableToolResult),
  );
}
