import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { openInBrowser } from '../cli/browser.ts';
import { EXIT, onInterrupt, UsageError } from '../cli/exit.ts';
import { parseFlags, parsePort, SHARED_FLAGS, targetHint } from '../cli/flags.ts';
import { MAIN_HELP, showHelp, TARGET_HELP } from '../cli/help.ts';
import { connectOptionsOf, specOf } from '../cli/target.ts';
import { print, tell } from '../cli/terminal.ts';
import { startWatching, WATCH_FLAGS, WATCH_HELP } from '../cli/watch.ts';
import { keepHeapTight } from '../server/heap.ts';
import { Workbench } from '../server/workbench.ts';

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, {
    ...SHARED_FLAGS,
    ...WATCH_FLAGS,
    port: { type: 'string' },
    'no-open': { type: 'boolean' },
  });
  if (flags.help) return showHelp(MAIN_HELP, TARGET_HELP, WATCH_HELP);
  const stray = operands.find((word) => !word.endsWith('.jsonl') && !existsSync(word));
  if (stray !== undefined)
    throw new UsageError(
      `"${stray}" is not expected here: it is no subcommand and no recording’s file. A subcommand comes first; see --help. ${targetHint(stray)}`,
    );
  const port = flags.port === undefined ? undefined : parsePort(flags.port);
  const options = connectOptionsOf(flags);
  const { spec, source } = await specOf(flags, command);
  if (!spec && flags.record !== undefined) throw new UsageError('--record needs a server to record.');

  const workbench = new Workbench(
    { timeoutMs: options.timeoutMs, protocol: spec ? undefined : options.protocol },
    source,
  );
  onInterrupt(() => workbench.close());
  for (const path of operands) await (await import('../recordings/library.ts')).open(workbench, path);
  // The server starts while the web server is still loading.
  const opened = spec && workbench.add(spec, flags.record);
  await startWatching(workbench, opened, flags);
  // Loading blocks, so the process must have been spawned by then.
  await setImmediate();
  const { serve } = await import('../server/serve.ts');
  const link = await serve(workbench, port).catch(async (error: unknown) => {
    await workbench.close();
    throw error;
  });
  keepHeapTight();
  print(flags.json ? JSON.stringify({ url: link }) : link);
  tell('Wirebench is running at the link above. Ctrl-C stops it and the servers that it started.');
  if (!flags['no-open']) openInBrowser(link);
  return EXIT.fine;
}
