import { Load } from '@wirebench/engine';
import { boundsProblem, type LoadBounds, loadSummary, type Question } from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { type Account, Failed, reportFailure } from '../cli/failure.ts';
import { parseFlags, REQUEST_FLAGS, SHARED_FLAGS } from '../cli/flags.ts';
import { showHelp, TARGET_HELP } from '../cli/help.ts';
import { REPORT_FLAGS, ReportOutput } from '../cli/report-output.ts';
import { scripted, unanswered } from '../cli/rounds.ts';
import { Session } from '../cli/session.ts';
import { requiredSpec } from '../cli/target.ts';
import { tell } from '../cli/terminal.ts';
import { toolParams } from '../cli/tool-params.ts';
import { loadJson, loadJunit, loadText } from '../replay/load-report.ts';
import { parseTime, THRESHOLD_FLAGS, thresholdsOf } from '../replay/thresholds.ts';

const HELP = `Usage: wirebench load TOOL [name=value ...] [--args JSON] TARGET

Calls a tool many times, and gives throughput, errors, percentiles and a
histogram. Every call is real. Ctrl-C prints what there is so far.

  -n, --count N           this many calls (default: 100, without --duration)
  -d, --duration TIME     start calls for this long, such as 30s or 2m
  -c, --concurrency N     keep this many under way (default: 1)
  --answer A              answer each call's next question, as for call
  --root PATH_OR_URI      offer a root
  --format FORMAT         text, json or junit
  --out FILE              write that format to a file, and print the text

It exits 1 past any of these:
  --max-errors N|N%       errors of every kind (default: 0)
  --max-p50 MS            also --max-p90, --max-p95 and --max-p99
  --min-rate N            calls a second

Examples:
  wirebench load search_titles query=sea --count 1000 --concurrency 8 --demo
  wirebench load search query=a --duration 30s --max-p95 200 --server staging`;

const FLAGS = {
  ...SHARED_FLAGS,
  ...REPORT_FLAGS,
  ...THRESHOLD_FLAGS,
  answer: REQUEST_FLAGS.answer,
  root: REQUEST_FLAGS.root,
  args: { type: 'string' },
  count: { type: 'string', short: 'n' },
  duration: { type: 'string', short: 'd' },
  concurrency: { type: 'string', short: 'c' },
} as const;
type Flags = ReturnType<typeof parseFlags<typeof FLAGS>>['flags'];

const USUAL_COUNT = '100';
const PROGRESS_MS = 5000;

function boundsOf({ duration, concurrency = '1', count = duration === undefined ? USUAL_COUNT : undefined }: Flags) {
  const bounds: LoadBounds = {
    count: count === undefined ? undefined : Number(count),
    seconds: duration === undefined ? undefined : parseTime('--duration', duration, 's') / 1000,
    concurrency: Number(concurrency),
  };
  const problem = boundsProblem(bounds);
  if (problem) throw new UsageError(problem);
  return bounds;
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, FLAGS);
  if (flags.help) return showHelp(HELP, TARGET_HELP);
  const [tool, ...words] = operands;
  if (tool === undefined) throw new UsageError('load needs the name of a tool; "wirebench list tools" shows them.');
  const [paramsFor, bounds, judge] = [toolParams(tool, words, flags.args), boundsOf(flags), thresholdsOf(flags)];
  const output = new ReportOutput(flags, ['junit'], [['the recording', flags.record]]);
  const session = new Session(flags, await requiredSpec(flags, command), 'unattended');
  const { client } = session;
  const { answer: script = [] } = flags;
  let load: Load | undefined;

  function answer(question: Question, position: number): string | undefined {
    const given = script[position];
    if (given === undefined) throw unanswered([question]);
    return scripted(question, given);
  }

  function conclude(failure?: Account): number {
    if (failure) load?.stop(failure.message);
    const report = load?.report ?? Load.unstarted(bounds);
    const thresholds = report.calls > 0 ? judge(report) : [];
    const missed = thresholds.length === 0 || thresholds.some(({ met }) => !met);
    const code = failure ? reportFailure(failure) : missed ? EXIT.refused : EXIT.fine;
    const judged = { tool: tool ?? '', report, thresholds, failure, recording: client.recorder.file.path };
    output.write({
      text: () => loadText(judged),
      json: () => loadJson(judged, code === EXIT.fine),
      junit: () => loadJunit(judged),
    });
    return code;
  }

  return session.run(async () => {
    await session.learnTools();
    const params = await paramsFor(session);
    const running = new Load(client, { ...bounds, method: 'tools/call', params, answers: script.length, answer });
    load = running;
    const timer = setInterval(() => tell(`So far: ${loadSummary(running.report)}`), PROGRESS_MS);
    await session.unlessStopped(running.done).finally(() => clearInterval(timer));
    const { cause } = running;
    if (cause) throw 'trouble' in cause ? new Failed(cause.trouble) : cause.thrown;
    return conclude();
  }, conclude);
}
