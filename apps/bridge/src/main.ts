import { Refusal, VERSION } from '@wirebench/engine';
import { EXIT, UsageError } from './cli/exit.ts';
import { complain, print } from './cli/terminal.ts';

/** Each subcommand is loaded only when it runs. It gets the words after its name and gives the exit code. */
const SUBCOMMANDS = new Map<string, () => Promise<{ run: (argv: string[]) => Promise<number> }>>([
  ['demo-server', () => import('./commands/demo-server.ts')],
]);

async function main(argv: string[]): Promise<number> {
  const [first = '', ...rest] = argv;
  if (first === '--version') {
    print(VERSION);
    return EXIT.fine;
  }
  const subcommand = SUBCOMMANDS.get(first);
  return subcommand ? (await subcommand()).run(rest) : (await import('./commands/open.ts')).run(argv);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError || error instanceof Refusal)) throw error;
  complain(error.message);
  process.exitCode = EXIT.usage;
}
