import { Refusal, VERSION } from '@wirebench/engine';
import { messageOf } from '@wirebench/wire';
import { EXIT, UsageError } from './cli/exit.ts';
import { reportFailure } from './cli/failure.ts';
import { notYet, ownWords } from './cli/flags.ts';
import { complain, print } from './cli/terminal.ts';

/** Each subcommand is loaded only when it runs. It gets the words after its name and gives the exit code. */
const SUBCOMMANDS = new Map<string, () => Promise<{ run: (argv: string[]) => Promise<number> }>>([
  ['list', () => import('./commands/list.ts')],
  ['call', () => import('./commands/call.ts')],
  ['read', () => import('./commands/read.ts')],
  ['prompt', () => import('./commands/prompt.ts')],
  ['send', () => import('./commands/send.ts')],
  ['demo-server', () => import('./commands/demo-server.ts')],
]);

const PLANNED = new Set(['check', 'replay', 'diff', 'load', 'export', 'mock', 'tap']);

async function dispatch(argv: string[]): Promise<number> {
  const [first = '', ...rest] = argv;
  if (first === '--version') {
    print(VERSION);
    return EXIT.fine;
  }
  if (first === 'help') return dispatch([...rest.slice(0, 1), '--help']);
  if (PLANNED.has(first)) throw notYet(`"wirebench ${first}"`);
  const subcommand = SUBCOMMANDS.get(first);
  return subcommand ? (await subcommand()).run(rest) : (await import('./commands/open.ts')).run(argv);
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

void main(process.argv.slice(2));
