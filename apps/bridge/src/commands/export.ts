import { once } from 'node:events';
import { describeCall, type Parcel, previewOf, RecordingFile, Redaction, Survey } from '@wirebench/engine';
import {
  EXPORT_ENDINGS,
  EXPORT_FORMATS,
  type ExportFormat,
  formatBytes,
  notesIn,
  type ShareChoices,
} from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { atMostOne, parseFlags, SHARED_FLAGS } from '../cli/flags.ts';
import { mentionTorn } from '../cli/mentions.ts';
import { print, tell } from '../cli/terminal.ts';
import { exported, inTurns } from '../export/formats.ts';
import { checkOut, writeOut } from '../export/out-file.ts';
import { previewText } from '../export/preview-text.ts';
import { annotationsOf, annotationsUnder } from '../present/annotation-files.ts';

const HELP = `Usage: wirebench export RECORDING --format html|har|otlp|jsonl --out FILE

Writes a recording in a form to share. What looks like a secret is masked, and
a preview of what leaves is printed on stderr.

Formats (by default, the one that FILE ends in):
  html             one page that opens from disk, with no network; it has
                   the notes and hidden steps that were set in Present
  har              the HTTP traffic, for a browser's network panel
  otlp             OpenTelemetry spans, as OTLP/JSON
  jsonl            a recording again, to open, replay or mock

Options:
  --out FILE       the file to write, or - for stdout
  --force          replace FILE if it exists
  --preview        write nothing; print the preview in full, with the calls
  --keep N         leave this suspected secret of the preview as it is
  --mask VALUE     mask this value wherever it appears
  --drop N|NAME    leave out this call of the preview, or every call of this
                   tool, prompt, resource or method
  --payloads       for otlp, include tools' arguments and results
  --json           print the preview as JSON, on stdout
--keep, --mask and --drop can be repeated.

Examples:
  wirebench export run.jsonl --out run.html
  wirebench export run.jsonl --preview
  wirebench export run.jsonl --out run.har --mask acme-corp --drop read_file`;

const FLAGS = {
  format: { type: 'string' },
  out: { type: 'string' },
  force: { type: 'boolean' },
  preview: { type: 'boolean' },
  keep: { type: 'string', multiple: true },
  mask: { type: 'string', multiple: true },
  drop: { type: 'string', multiple: true },
  payloads: { type: 'boolean' },
  json: SHARED_FLAGS.json,
  help: SHARED_FLAGS.help,
} as const;

const LINES = { brief: 20, full: 500 };

function formatOf(named: string | undefined, out: string): ExportFormat {
  const format = EXPORT_FORMATS.find((each) =>
    named === undefined ? out.toLowerCase().endsWith(EXPORT_ENDINGS[each]) : each === named.toLowerCase(),
  );
  if (format) return format;
  const formats = EXPORT_FORMATS.join(', ');
  throw new UsageError(
    named === undefined
      ? `export needs --format, one of ${formats}.`
      : `--format is one of ${formats}, not "${named}".`,
  );
}

function keptNumber(word: string): number {
  if (/^\d+$/.test(word)) return Number(word);
  throw new UsageError('--keep takes the number that the preview gives a suspected secret; --preview shows them.');
}

function callsNamed({ calls }: Survey, word: string): number[] {
  if (/^\d+$/.test(word) && calls.byRequest.has(Number(word))) return [Number(word)];
  const named = calls.all.filter(({ name, method }) => name === word || method === word);
  if (named.length === 0) throw new UsageError(`--drop ${word} names no call in this recording; --preview lists them.`);
  return named.map(({ seq }) => seq);
}

async function toStdout(chunks: AsyncIterable<string | Uint8Array>): Promise<undefined> {
  if (process.stdout.isTTY)
    throw new UsageError('An export is not for a terminal. Pipe it, or name a file with --out.');
  // The error of a reader that has left is reported where stdout's errors are.
  for await (const chunk of chunks)
    if (!process.stdout.write(chunk) && !(await once(process.stdout, 'drain').catch(() => undefined))) return;
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command = [] } = parseFlags(argv, FLAGS);
  if (flags.help) {
    print(HELP);
    return EXIT.fine;
  }
  const path = atMostOne([...operands, ...command]);
  if (path === undefined) throw new UsageError('export needs a recording: wirebench export RECORDING --out FILE.');
  if (!flags.out && !flags.preview)
    throw new UsageError('export needs --out FILE, or --preview to see what would leave.');
  const out = flags.out && !flags.preview ? { path: flags.out, format: formatOf(flags.format, flags.out) } : undefined;
  if (flags.json && out?.path === '-')
    throw new UsageError('--json and --out - both need stdout. Name a file with --out.');
  const check = () => out && out.path !== '-' && checkOut(out.path, path, flags.force === true);
  const keep = (flags.keep ?? []).map(keptNumber);
  check();

  const survey = new Survey();
  const recording = await RecordingFile.begin(path, survey);
  try {
    survey.pushAsides(notesIn(annotationsUnder(recording.header)));
    survey.pushHeader(recording.header);
    await recording.catchUp();
    recording.finish();
    mentionTorn(recording);
    const choices: ShareChoices = {
      keep,
      mask: flags.mask ?? [],
      drop: (flags.drop ?? []).flatMap((word) => callsNamed(survey, word)),
    };
    const redaction = new Redaction(recording, survey, choices);
    const annotations = !out || out.format === 'html' ? [annotationsOf(recording)] : [];
    const parcel: Parcel = { redactions: [redaction], presentation: { annotations } };
    const preview = await inTurns(previewOf(parcel));
    if (!out) {
      const calls = survey.calls.all.slice(0, LINES.full).map((call) => describeCall(redaction, call));
      print(
        flags.json
          ? JSON.stringify({ ...preview, listedCalls: calls })
          : previewText(preview, calls, choices.mask, LINES.full),
      );
      return EXIT.fine;
    }
    const chunks = exported(parcel, { format: out.format, payloads: flags.payloads === true });
    const size = out.path === '-' ? await toStdout(chunks) : await writeOut(out.path, chunks, check);
    if (flags.json) print(JSON.stringify({ file: out.path, bytes: size, ...preview }));
    else tell(previewText(preview, [], choices.mask, LINES.brief));
    if (size !== undefined) tell(`Wrote ${out.path} (${formatBytes(size)}).`);
    return EXIT.fine;
  } finally {
    await recording.close();
  }
}
