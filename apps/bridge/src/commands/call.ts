import { requireSwitchedOn } from '@wirebench/engine';
import { askingForTask, offersToolTasks, taskSupportOf, textAt } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { parseFlags, REQUEST_FLAGS } from '../cli/flags.ts';
import { ROUNDS_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { readableToolResult } from '../cli/readable.ts';
import { Session } from '../cli/session.ts';
import { complain, print, printJson } from '../cli/terminal.ts';
import { toolParams } from '../cli/tool-params.ts';

const HELP = `Usage: wirebench call TOOL [name=value ...] [--args JSON] TARGET

Calls a tool. Each name=value is typed by the tool's schema; repeat a name for
a list. --args is sent as written, with any name=value set in it.

A call that becomes a task is waited for, and Ctrl-C cancels it.
  --detach                print the task's id and leave; "wirebench task ID"
                          picks it up
  --task                  ask a 2025-11-25 server to run the tool as a task

Examples:
  wirebench call search_titles query=lighthouse --demo
  wirebench call add --args '{"a":1.10,"b":2}' --json -- node server.js
  wirebench call order_book isbn=9780000000019 --fresh \\
    --answer '{"edition":"hardback"}' --answer '{"city":"Oslo"}' --demo`;

/** In the modern revision the server alone decides, so there is nothing to ask for. */
function asTask({ client }: Session, params: string, wanted: boolean): string {
  if (!wanted || client.ready().dialect.era === 'modern') return params;
  requireSwitchedOn(client.settings, 'tasks');
  if (offersToolTasks(client.capabilities)) return askingForTask(params);
  complain('The server does not run tools as tasks, so this is a plain call.');
  return params;
}

async function allowsTask(session: Session, tool: string): Promise<boolean> {
  const { capabilities, tasks } = session.client;
  if (!tasks.enabled || !offersToolTasks(capabilities)) return false;
  await session.inputSchema(tool);
  return taskSupportOf(capabilities, session.client.toolDefinition(tool)) === 'optional';
}

/** Prints the handle, or the result of a call that did not become a task. */
async function detached(session: Session, params: string, json: boolean | undefined): Promise<number> {
  const { recorder, tasks } = session.client;
  const sent = await session.start('tools/call', params, true);
  await session.unlessStopped(sent.outcome);
  const task = recorder.folds.calls.byRequest.get(sent.seq)?.task;
  if (!task?.origin || !tasks.enabled) {
    if (!task) complain('The call did not become a task, so there was nothing to leave.');
    return session.await(sent, readableToolResult);
  }
  const path = task.form === 'modern' ? ['result'] : ['result', 'task'];
  if (json) printJson(textAt(recorder.frameText(task.origin.frame), path) ?? '{}');
  else print(recorder.masker.restore(task.id));
  return EXIT.fine;
}

export async function run(argv: string[]): Promise<number> {
  const own = { args: { type: 'string' }, task: { type: 'boolean' }, detach: { type: 'boolean' } } as const;
  const { flags, operands, command } = parseFlags(argv, { ...REQUEST_FLAGS, ...own });
  if (flags.help) return showHelp(HELP, TARGET_HELP, ROUNDS_HELP);
  const [tool, ...words] = operands;
  if (tool === undefined) throw new UsageError('call needs the name of a tool; "wirebench list tools" shows them.');
  const paramsFor = toolParams(tool, words, flags.args);
  return (await Session.of(flags, command)).run(async (session) => {
    const wanted = flags.task === true || (flags.detach === true && (await allowsTask(session, tool)));
    const params = asTask(session, await paramsFor(session), wanted);
    const code = await (flags.detach
      ? detached(session, params, flags.json)
      : session.request('tools/call', params, readableToolResult));
    if (code === EXIT.fine || code === EXIT.refused) await session.recordTools();
    return code;
  });
}
