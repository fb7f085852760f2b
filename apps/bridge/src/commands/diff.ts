import { RecordingFile } from '@wirebench/engine';
import {
  type Comparison,
  compareRecordings,
  formatCount,
  isBreaking,
  objectText,
  shownChanges,
  summaryOfChanges,
} from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { parseFlags, SHARED_FLAGS } from '../cli/flags.ts';
import { complain, indent, print, printJson } from '../cli/terminal.ts';
import { changeJson, changesText } from '../compare/change-text.ts';
import { ignoresOf } from '../compare/ignores.ts';

const HELP = `Usage: wirebench diff RECORDING RECORDING

Compares the second recording with the first: what each server offers, and the
calls that were made. Ids, cache hints and other protocol noise are left out.

Options:
  --ignore PATH   leave out a value; repeat it for more. A name holds at any
                  depth, [*] is any item, and a printed path works as it is
  --breaking      exit 1 only for a change that breaks a client
  --json          print one JSON document, with every difference in full

Examples:
  wirebench list --record old.jsonl -- node old/server.js
  wirebench list --record new.jsonl -- node new/server.js
  wirebench diff old.jsonl new.jsonl --breaking
  wirebench diff a.jsonl b.jsonl --ignore createdAt --ignore '.result.rows[*].id'

Exit codes: 0 the same, 1 different, 2 wrong usage or an unreadable file.`;

function readable({ catalog, gaps, calls, sameCalls }: Comparison): string {
  const [offered, called] = [shownChanges(catalog), shownChanges(calls)];
  const section = (heading: string, ...parts: string[]) =>
    [heading, ...parts.filter(Boolean).map((part) => indent(part))].join('\n');
  const same = sameCalls > 0 ? `; ${formatCount(sameCalls)} the same` : '';
  return [
    section(`Catalog: ${summaryOfChanges(offered)}`, changesText(offered), ...gaps),
    section(`Calls: ${sameCalls + calls.length > 0 ? summaryOfChanges(called) : 'none'}${same}`, changesText(called)),
  ].join('\n\n');
}

async function open(path: string): Promise<RecordingFile> {
  const recording = await RecordingFile.open(path);
  if (recording.torn) complain(`${path}: its last line was cut short, and is left out.`);
  return recording;
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, {
    ignore: { type: 'string', multiple: true },
    breaking: { type: 'boolean' },
    json: SHARED_FLAGS.json,
    help: SHARED_FLAGS.help,
  });
  if (flags.help) {
    print(HELP);
    return EXIT.fine;
  }
  const [first, second, extra] = operands;
  if (first === undefined || second === undefined || extra !== undefined || command)
    throw new UsageError('diff takes two recordings, the older first. To compare one with a live server, use replay.');
  const ignore = ignoresOf(flags.ignore);
  const sides = [await open(first), await open(second)] as const;
  const found = await compareRecordings(...sides, ignore);
  const changes = [...found.catalog, ...found.calls];
  const breaking = changes.some(isBreaking);
  if (!flags.json) print(readable(found));
  else
    printJson(
      objectText([
        ['same', String(changes.length === 0)],
        ['breaking', String(breaking)],
        ['catalog', `[${found.catalog.map(changeJson).join(',')}]`],
        ['gaps', JSON.stringify(found.gaps)],
        ['calls', `[${found.calls.map(changeJson).join(',')}]`],
        ['sameCalls', String(found.sameCalls)],
      ]),
    );
  await Promise.all(sides.map((side) => side.close()));
  return (flags.breaking ? breaking : changes.length > 0) ? EXIT.refused : EXIT.fine;
}
