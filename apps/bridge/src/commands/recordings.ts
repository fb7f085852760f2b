import { join } from 'node:path';
import { DEFAULT_BUDGET, prune, setBudget } from '@wirebench/engine';
import { countOf, formatBytes, type ListedRecording, MARKS, messageOf } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { atMostOne, parseFlags } from '../cli/flags.ts';
import { showHelp } from '../cli/help.ts';
import { complain, oneLine, print, printJson } from '../cli/terminal.ts';
import { listRecordings } from '../recordings/list.ts';
import { pruneConversations } from '../recordings/prune-conversations.ts';

const HELP = `Usage: wirebench recordings [--json]
       wirebench recordings prune [--budget SIZE]

Lists the recordings in the home folder, newest first.

Unpinned automatic recordings are deleted, oldest first, when together they
pass the disk budget. That happens by itself; "prune" does it now.
The host view’s conversations are pruned likewise, within a tenth of it.

  --budget SIZE   set the budget, such as 500MB (at first: ${formatBytes(DEFAULT_BUDGET)})
  --json          print one JSON document`;

function describe(folder: string, { file, name, pinned, bytes, summary, unreadable }: ListedRecording): string {
  const facts = summary && [
    name ?? summary.server,
    countOf(summary.calls, 'call'),
    ...MARKS.flatMap((mark) => (summary.findings[mark] > 0 ? countOf(summary.findings[mark], mark) : [])),
  ];
  const told = [
    ...(facts ?? []),
    formatBytes(bytes),
    pinned && 'pinned',
    (unreadable ?? summary?.problem) && 'damaged',
  ];
  return `${join(folder, file)}  ${oneLine(told.filter(Boolean).join(', '))}`;
}

async function list(json: boolean | undefined): Promise<number> {
  const { summarizePending } = await import('../recordings/summarize.ts');
  // On a full disk, the list is how a person finds what to delete.
  const unsaved = await summarizePending((await listRecordings()).recordings).catch(messageOf);
  if (unsaved) complain(unsaved);
  const listed = await listRecordings();
  if (listed.problem) complain(listed.problem);
  if (json) printJson(JSON.stringify(listed));
  else print(listed.recordings.map((each) => describe(listed.folder, each)).join('\n') || 'There are no recordings.');
  return unsaved ? EXIT.usage : EXIT.fine;
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands } = parseFlags(argv, {
    budget: { type: 'string' },
    json: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return showHelp(HELP);
  const action = atMostOne(operands);
  if (action === undefined && flags.budget === undefined) return list(flags.json);
  if (action !== 'prune')
    throw new UsageError('Use "wirebench recordings" or "wirebench recordings prune [--budget SIZE]".');
  if (flags.budget !== undefined) await setBudget(flags.budget);
  const pruned = await prune();
  const conversations = await pruneConversations();
  const also = conversations > 0 ? ` and ${countOf(conversations, 'conversation')}` : '';
  const freed = formatBytes(pruned.reduce((total, { bytes }) => total + bytes, 0));
  if (flags.json) printJson(JSON.stringify({ pruned, conversations }));
  else print(`Deleted ${countOf(pruned.length, 'recording')} (${freed})${also}.`);
  return EXIT.fine;
}
