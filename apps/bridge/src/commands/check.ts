import { isGarbledReply, type Outcome, RecordingFile, requireSwitchedOn } from '@wirebench/engine';
import { byRule, Findings, GROUPS, hosts, hostsGroup } from '@wirebench/rules';
import { Folds, objectText } from '@wirebench/wire';
import { junitReport } from '../check/junit.ts';
import { type CheckFlags, callsOf, hostsOf, mutedOf, parseCheckFlags } from '../check/options.ts';
import { readableReport } from '../check/readable.ts';
import { type CheckReport, fails } from '../check/report.ts';
import { type CheckPlan, runCheck } from '../check/runner.ts';
import { sarifReport } from '../check/sarif.ts';
import { EXIT, UsageError } from '../cli/exit.ts';
import { failureMembers, reportFailure } from '../cli/failure.ts';
import { atMostOne } from '../cli/flags.ts';
import { showHelp, TARGET_HELP } from '../cli/help.ts';
import { mentionTorn } from '../cli/mentions.ts';
import { ReportOutput } from '../cli/report-output.ts';
import { Session } from '../cli/session.ts';
import { specOf } from '../cli/target.ts';
import { oneLine, tell } from '../cli/terminal.ts';

const HELP = `Usage: wirebench check [--call TOOL[=JSON]]... TARGET
       wirebench check RECORDING

Connects, lists everything and sends a few harmless wrong requests, then says
which rules the server broke. It calls no tool but those that --call names.

  --call TOOL[=JSON]      call this tool too, with these arguments
  --answer A              answer the next question; any other is declined
  --root PATH_OR_URI      offer a root
  --verify-skills         read every file of every skill, and verify it
  --strict                exit 1 on a warning, as on an error
  --host NAME             make this host's refusals errors: claude, openai,
                          openai-strict, gemini, cursor or vscode
  --host-table            show what each host does with each tool
  --mute RULE             leave out a rule, or with PREFIX* several
  --verbose               give every finding in full
  --format FORMAT         text, json, junit or sarif
  --out FILE              write that format to a file, and print the text

Examples:
  wirebench check --demo
  wirebench check --call 'search={"query":"a"}' --strict -- node server.js
  wirebench check --format sarif --out mcp.sarif --url http://localhost:3000/mcp`;

/** Without `--timeout`: a silent server must not hold up a build for minutes. */
const STARTUP_MS = 30_000;

type Checked = Pick<CheckReport, 'folds' | 'recording' | 'run' | 'failure'> & { garbled?: true };

async function checkRecording(path: string, flags: CheckFlags, findings: Findings): Promise<Checked> {
  if (flags.call || flags.answer) throw new UsageError('--call and --answer need a server, not a recording.');
  if (flags['verify-skills'])
    throw new UsageError('--verify-skills needs a server. The files that a recording holds are always verified.');
  const folds = new Folds();
  folds.observe((step) => findings.push(step));
  const file = await RecordingFile.open(path, folds);
  await file.close();
  mentionTorn(file);
  return { folds, recording: path };
}

function mentionCall(tool: string, outcome: Outcome): void {
  const said = (text: string) => tell(oneLine(`--call ${tool}: ${text}`).slice(0, 500));
  if (outcome.kind === 'failure') said(outcome.failure.message);
  else if (outcome.message.kind === 'error') said(`the server answered ${JSON.stringify(outcome.message.error)}`);
  else if (outcome.message.result.isError === true) said('the tool reported an error, so no sound result was checked.');
}

async function checkServer(session: Session, plan: CheckPlan, findings: Findings): Promise<Checked> {
  const { client } = session;
  const { folds, file } = client.recorder;
  const checked: Checked = { folds, recording: file.path };
  folds.observe((step) => {
    findings.push(step);
    if (!isGarbledReply(step)) return;
    // The check has failed already, so the right reply is not worth a long wait.
    checked.garbled = true;
    client.doubtAll();
  });
  function onCall(tool: string, outcome: Outcome): void {
    mentionCall(tool, outcome);
    const refused = outcome.kind === 'reply' && (outcome.message.kind === 'error' || outcome.message.result.isError);
    if (refused && client.toolDefinition(tool) === undefined)
      checked.failure ??= { kind: 'usage', message: `--call names "${tool}", which the server does not list.` };
  }
  await session.run(
    async () => {
      if (plan.skills) requireSwitchedOn(client.settings, 'skills');
      if (plan.skills && !client.lists.includes('skills')) tell('--verify-skills: the server declares no skills.');
      checked.run = await runCheck(client, { ...plan, onCall });
      const { stopped, gap } = checked.run;
      const trouble = stopped === undefined ? gap : { kind: 'transport' as const, message: stopped };
      if (trouble) checked.failure ??= { ...trouble, message: client.recorder.masker.text(trouble.message) };
      return EXIT.fine;
    },
    (failure) => {
      checked.failure = failure;
      return EXIT.unreachable;
    },
  );
  return checked;
}

function jsonReport({ findings, failure }: CheckReport): string {
  const listed = findings.map(({ rule, severity, message, spec, seq, fix, side, count, path, item }) => {
    return { rule, severity, message, spec, seq, fix, side, count, path, item };
  });
  return objectText([['findings', JSON.stringify(listed)], ...failureMembers(failure)]);
}

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseCheckFlags(argv);
  if (flags.help) return showHelp(HELP, TARGET_HELP);
  const [path, muted, calls] = [atMostOne(operands), mutedOf(flags), callsOf(flags)];
  const output = new ReportOutput(flags, ['junit', 'sarif'], [['the recording', path ?? flags.record]]);
  const named = hostsGroup(hostsOf(flags));
  const found = new Findings(
    GROUPS.map((group) => (group === hosts ? named : group)),
    'thorough',
  );
  const { spec } = await specOf(flags, command);
  if (spec && path !== undefined) throw new UsageError(`Name a server or the recording "${path}", not both.`);
  const session = spec && new Session(flags, { ...spec, usualStartupMs: STARTUP_MS }, 'unattended');
  if (!session && path === undefined)
    throw new UsageError('Name a recording, or a server: -- COMMAND ARGS..., --url URL or --demo.');

  const checked = await (session
    ? checkServer(session, { calls, skills: flags['verify-skills'] }, found)
    : checkRecording(path ?? '', flags, found));
  const findings = byRule(found.all.filter(({ rule }) => !muted.has(rule))).flat();
  const strict = flags.strict ?? false;
  const { failure, folds } = checked;
  const troubled = failure && reportFailure(failure);
  const report = { ...checked, findings, muted: found.all.length - findings.length, strict };
  output.write({
    text: () => readableReport(report, { verbose: flags.verbose, withTable: flags['host-table'] }),
    json: () => jsonReport(report),
    junit: () => junitReport(report),
    sarif: () => sarifReport(report),
  });
  // A server that answered, and is at fault, has failed the check rather than been out of reach.
  const answered =
    checked.garbled || folds.rows.inOrder.some(({ kind, reply }) => reply !== undefined || kind === 'stray');
  const faulty = findings.some((finding) => fails(finding, strict));
  if (troubled && !(faulty && answered && troubled !== EXIT.needsInput)) return troubled;
  return faulty ? EXIT.refused : EXIT.fine;
}
