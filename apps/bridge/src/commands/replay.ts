import { existsSync } from 'node:fs';
import {
  afterAccepting,
  type Client,
  replay,
  SavedFile,
  type Seen,
  variablesIn,
  Withholding,
  withoutSecrets,
} from '@wirebench/engine';
import {
  countOf,
  type ReplayStep,
  SAVED_CALLS_SCHEMA,
  savedCallText,
  standingAlone,
  uniqueNames,
  type CallVerdict,
} from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { type Account, exitFor, reportFailure } from '../cli/failure.ts';
import { atMostOne, parseFlags, REQUEST_FLAGS, SHARED_FLAGS } from '../cli/flags.ts';
import { showHelp, TARGET_HELP } from '../cli/help.ts';
import { REPORT_FLAGS, ReportOutput } from '../cli/report-output.ts';
import { Session } from '../cli/session.ts';
import { requiredSpec } from '../cli/target.ts';
import { complain, print, tell } from '../cli/terminal.ts';
import { ignoresOf } from '../compare/ignores.ts';
import { faultsAmong } from '../replay/findings.ts';
import {
  type ReplayReport,
  replayedNothing,
  replayJson,
  replayJunit,
  replayText,
  summaryText,
  verdictText,
} from '../replay/replay-report.ts';
import { readSuite, type Suite } from '../replay/suite.ts';

const HELP = `Usage: wirebench replay FILE TARGET

Sends the calls in FILE, saved calls or a recording, to TARGET in order and
with their answers, and says where the replies differ. It exits 1 if any does.
The server that a recording names is never started.

  --ignore PATH           leave this out of comparisons: .result.content[0].text,
                          .result.rows[*].id, or createdAt at any depth
  --only NAME             send only the call of this name; repeat it for more
  --update                accept the new results into the saved calls
  --save FILE             write a recording's calls to this new saved-calls file
  --root PATH_OR_URI      offer a root
  --format FORMAT         text, json or junit
  --out FILE              write that format to a file, and print the text
  --schema                print the JSON Schema of saved calls

Examples:
  wirebench replay run.jsonl --ignore createdAt -- node server.js
  wirebench replay run.jsonl --save calls.json --demo
  wirebench replay calls.json --format junit --out report.xml --server staging`;

const FLAGS = {
  ...SHARED_FLAGS,
  ...REPORT_FLAGS,
  root: REQUEST_FLAGS.root,
  ignore: { type: 'string', multiple: true },
  only: { type: 'string', multiple: true },
  update: { type: 'boolean' },
  save: { type: 'string' },
  schema: { type: 'boolean' },
} as const;
type Flags = ReturnType<typeof parseFlags<typeof FLAGS>>['flags'];

function checkFlags({ ignore, update, save }: Flags, { file }: Suite, path: string): void {
  ignoresOf(ignore);
  if (update && !file && save === undefined)
    throw new UsageError(
      `${path} is a recording, which is never changed. Add --save FILE to write its calls, with the new results, as saved calls.`,
    );
  if (save !== undefined && file)
    throw new UsageError(`--save is for a recording, and ${path} is saved calls already.`);
  if (save !== undefined && existsSync(save)) throw new UsageError(`--save takes a new file, and ${save} exists.`);
}

function chosenSteps(suite: Suite, only: string[] | undefined): Iterable<ReplayStep> {
  if (!only) return suite.steps();
  const steps = [...suite.steps()];
  const names = steps.map(({ name }) => name);
  const missing = only.find((name) => !names.includes(name));
  if (missing === undefined) return steps.filter(({ name }) => only.includes(name));
  throw new UsageError(`--only "${missing}" names no call. The first are: ${names.slice(0, 10).join(', ')}.`);
}

/** Writes a recording's calls to a new file, and gives the steps as they are in it. */
async function saveSteps(file: SavedFile, { recorder }: Client, recorded: Iterable<ReplayStep>, ignore: string[]) {
  const [withholding, unique] = [new Withholding(recorder.masker), uniqueNames()];
  const all = [...recorded];
  file.requireRoomFor(all);
  const steps = all.map((step) => {
    if ('skipped' in step) return step;
    const call = withholding.from(withoutSecrets(recorder.masker, standingAlone(step)));
    // Two names may have differed only in a secret.
    return { ...call, name: unique(call.name) };
  });
  const calls = steps.flatMap((step) => ('skipped' in step ? [] : step));
  await file.add(calls, ignore);
  tell(`Wrote ${countOf(calls.length, 'call')} to ${file.path}.`);
  const variables = variablesIn(calls.map(savedCallText).join());
  if (variables.length > 0)
    tell(`What looks like a secret was kept out of it. A later replay needs these set: ${variables.join(', ')}.`);
  return steps;
}

/** The rules are loaded only for a file that asks for them. */
async function watchFindings({ recorder: { folds } }: Client): Promise<(call: number) => string[]> {
  const { Findings, GROUPS, createFindingViews } = await import('@wirebench/rules');
  const findings = new Findings(GROUPS, 'thorough');
  folds.observe((step) => findings.push(step));
  const { views } = createFindingViews(folds, findings, new Set());
  return (call) => faultsAmong(views.findingsOn({ call }));
}

function exitCode(report: ReplayReport): number {
  const codes = report.verdicts.map(({ status, failure }: CallVerdict) =>
    failure ? exitFor(failure) : status === 'failed' || status === 'error' ? EXIT.refused : EXIT.fine,
  );
  return codes.reduce((worst, code) => Math.max(worst, code), replayedNothing(report) ? EXIT.refused : EXIT.fine);
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP);
  if (flags.schema) {
    print(JSON.stringify(SAVED_CALLS_SCHEMA, null, 2));
    return EXIT.fine;
  }
  const path = atMostOne(operands);
  if (path === undefined) throw new UsageError('replay needs a file of saved calls or a recording, and a server.');
  const output = new ReportOutput(
    flags,
    ['junit'],
    [
      [path, path],
      ['the saved calls', flags.save],
      ['the recording', flags.record],
    ],
  );
  const spec = await requiredSpec(flags, command);
  const suite = await readSuite(path);
  checkFlags(flags, suite, path);
  const chosen = chosenSteps(suite, flags.only);
  const ignore = [...suite.ignore, ...(flags.ignore ?? [])];
  const { features } = suite;
  const session = new Session(
    flags,
    { ...spec, settings: { ...(features && { features }), ...spec.settings } },
    'unattended',
  );
  const { client } = session;
  const file = flags.save === undefined ? suite.file : new SavedFile(flags.save);
  const steps = file && !suite.file ? await saveSteps(file, client, chosen, ignore) : chosen;
  if (suite.hadRoots && client.settings.roots.length === 0)
    complain('The recorded server was given roots. A replay offers only those of --root.');
  const faults = suite.needsFindings ? await watchFindings(client) : undefined;

  const report: ReplayReport = { file: path, verdicts: [], recording: client.recorder.file.path };
  const stop = new AbortController();
  const conclude = (failure?: Account) => {
    stop.abort();
    report.failure = failure;
    const code = failure ? reportFailure(failure) : exitCode(report);
    const text = () => replayText(report);
    const formats = { text, json: () => replayJson(report, code === EXIT.fine), junit: () => replayJunit(report) };
    output.write(formats, output.printed === 'text' ? () => summaryText(report) : undefined);
    return code;
  };
  const work = async () => {
    await session.learnTools(suite.needsFindings);
    const findingsOn = (call: number) => Promise.resolve(faults?.(call) ?? []);
    const news: Seen[] = [];
    for await (const each of replay(client, steps, {
      ignore,
      findingsOn,
      reworded: flags.update,
      signal: stop.signal,
    })) {
      const verdict = flags.update ? afterAccepting(each) : each.verdict;
      if (flags.update && each.seen) news.push(each.seen);
      report.verdicts.push(verdict);
      if (output.printed === 'text') print(verdictText(verdict));
    }
    if (news.length > 0 && !stop.signal.aborted) await file?.accept(news);
    // An interrupted replay has had its report.
    stop.signal.throwIfAborted();
    const code = conclude();
    if (!flags.update && report.verdicts.some(({ differences }) => differences.length > 0))
      tell(`--ignore PATH leaves a value out; ${file ? '--update' : '--save FILE --update'} accepts the new results.`);
    if (!suite.file && report.verdicts.length === 0)
      tell('This recording holds no call. To compare catalogs, record another and use "wirebench diff".');
    return code;
  };
  return session.run(work, conclude).finally(() => suite.close?.());
}
