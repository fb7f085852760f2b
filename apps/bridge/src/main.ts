import { Refusal, VERSION } from '@wirebench/engine';
import { messageOf } from '@wirebench/wire';
import { EXIT, UsageError } from './cli/exit.ts';
import { reportFailure } from './cli/failure.ts';
import { ownWords } from './cli/flags.ts';
import { complain, print } from './cli/terminal.ts';
import { run as call } from './commands/call.ts';
import { run as list } from './commands/list.ts';
import { run as prompt } from './commands/prompt.ts';
import { run as read } from './commands/read.ts';
import { run as send } from './commands/send.ts';
import { PRUNE_EVERY_MS, pruneIfDue } from './recordings/background.ts';

/**
 * A subcommand gets the words after its name and gives the exit code. The light ones are in this chunk,
 * since each further file adds to their start-up; one that brings a large library is loaded when it runs.
 */
const SUBCOMMANDS = new Map<string, (argv: string[]) => Promise<number>>([
  ['list', list],
  ['call', call],
  ['read', read],
  ['prompt', prompt],
  ['send', send],
  ['task', async (argv) => (await import('./commands/task.ts')).run(argv)],
  ['check', async (argv) => (await import('./commands/check.ts')).run(argv)],
  ['replay', async (argv) => (await import('./commands/replay.ts')).run(argv)],
  ['load', async (argv) => (await import('./commands/load.ts')).run(argv)],
  ['diff', async (argv) => (await import('./commands/diff.ts')).run(argv)],
  ['export', async (argv) => (await import('./commands/export.ts')).run(argv)],
  ['mock', async (argv) => (await import('./commands/mock.ts')).run(argv)],
  ['tap', async (argv) => (await import('./commands/tap.ts')).run(argv)],
  ['logout', async (argv) => (await import('./commands/logout.ts')).run(argv)],
  ['recordings', async (argv) => (await import('./commands/recordings.ts')).run(argv)],
  ['demo-server', async (argv) => (await import('./commands/demo-server.ts')).run(argv)],
]);

async function dispatch(argv: string[]): Promise<number> {
  const [first = '', ...rest] = argv;
  if (first === '--version') {
    print(VERSION);
    return EXIT.fine;
  }
  if (first === 'help') return dispatch([...rest.slice(0, 1), '--help']);
  const subcommand = SUBCOMMANDS.get(first);
  return subcommand ? subcommand(rest) : (await import('./commands/open.ts')).run(argv);
}

async function main(argv: string[]): Promise<void> {
  const code = await dispatch(argv).catch((error: unknown) => {
    if (!(error instanceof UsageError || error instanceof Refusal)) throw error;
    return reportFailure({ kind: 'usage', message: error.message }, ownWords(argv).includes('--json'));
  });
  process.exitCode ??= code;
}

// A reader that has had enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain(`The output could not be written: ${messageOf(error)}`);
  process.exitCode = EXIT.usage;
});
process.stderr.on('error', () => {});
process.on('exit', pruneIfDue);
setInterval(pruneIfDue, PRUNE_EVERY_MS).unref();

void main(process.argv.slice(2));
