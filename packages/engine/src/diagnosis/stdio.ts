import { type DiagnosisStep, type ServerSpec, type StdioTarget, shellQuote, webUrl } from '@wirebench/wire';
import type { Connection } from '../connection.ts';
import type { Trouble } from '../transports/transport.ts';
import {
  type Advice,
  type Cure,
  GARBLED,
  MODERN_ERROR,
  REFUSED_OPENING,
  revisionAdvice,
  stepsUpTo,
  waitLonger,
} from './advice.ts';
import { announcedUrl, knownEnding, missingVariables } from './clues.ts';
import { changing, EDIT_COMMAND, locate, notExecutable, notFound } from './command.ts';
import { startUpOutput } from './listening.ts';

type Step = 'command found' | 'started' | 'first output' | 'era';

const WAIT_LONGER = waitLonger('Start it again, and wait longer');

function supply(target: StdioTarget, name: string): Cure {
  const set = (spec: ServerSpec, value: string) => changing(target, { env: { ...target.env, [name]: value } })(spec);
  const own = process.env[name];
  if (!own) return { label: 'Set and restart', asks: name, flags: `--env ${name}=VALUE`, change: set };
  return { label: `Pass ${name} from your environment`, flags: `--env ${name}`, change: (spec) => set(spec, own) };
}

const connectTo = (url: string): Cure => ({
  label: `Connect to ${url}`,
  flags: `--url ${shellQuote(url)}`,
  change: () => ({ target: { transport: 'http', url, headers: [] } }),
});

function listens(url: string, output: string): Advice<Step> {
  return {
    failed: 'first output',
    evidence: announcedUrl(output)?.line,
    fix: `Keep it running and connect to its URL, probably ${url}, or give it the argument that makes it use stdio.`,
    cures: [{ ...connectTo(url), beside: true }, WAIT_LONGER],
  };
}

function lacking(target: StdioTarget, output: string, failed: Step): Advice<Step> | undefined {
  const names = missingVariables(output, target.env);
  if (names.length === 0) return undefined;
  return {
    failed,
    evidence: output.split('\n').findLast((line) => names.some((name) => line.includes(name))),
    fix: `It seems to need the variable ${names.join(', ')}. A server gets only the basics of your environment, as in a host.`,
    cures: [...names.map((name) => supply(target, name)), { label: 'Edit the environment', edit: 'env' }],
  };
}

function advise(
  spec: ServerSpec,
  target: StdioTarget,
  trouble: Trouble,
  output: ReturnType<typeof startUpOutput>,
): Advice<Step> {
  const { cause, elsewhere, exit, kind } = trouble;
  const { text, frames, stdout } = output;
  if (cause === 'not-found' && webUrl(target.command))
    return { failed: 'command found', fix: 'That is a URL, and not a command.', cures: [connectTo(target.command)] };
  if (cause === 'not-found') return notFound(target);
  if (cause === 'not-executable') return notExecutable(target);
  if (cause === 'cwd') {
    const here: Cure = { label: `Start it in ${process.cwd()}`, change: changing(target, { cwd: undefined }) };
    const cures: Cure[] = [{ label: 'Edit the folder', flags: '--cwd DIR', edit: 'cwd' }, here];
    return { failed: 'started', fix: 'Create that folder, or name another.', cures };
  }
  if (cause === 'not-started') return { failed: 'started', fix: 'Check the command.', cures: [EDIT_COMMAND] };
  if (cause === 'listens' && elsewhere) return listens(elsewhere, text);
  if (cause === 'garbled') return GARBLED;
  if (cause === 'modern-error') return MODERN_ERROR;
  if (cause === 'revision') return revisionAdvice(spec);
  const failed = frames ? 'era' : 'first output';
  const known = exit ? knownEnding(text) : undefined;
  // A server that refuses to begin may say why in its error.
  const lacks = lacking(target, `${text}\n${trouble.message}`, failed);
  if (lacks) return lacks;
  if (known) return { failed, evidence: known.line, fix: known.fix, cures: [EDIT_COMMAND] };
  const evidence = stdout && !frames ? 'It wrote to stdout, but no JSON-RPC frame.' : undefined;
  if (kind === 'timeout') {
    const fix = 'Check that the command starts an MCP server on stdio, and that the server flushes each line.';
    return { failed, evidence, fix, cures: [WAIT_LONGER, EDIT_COMMAND] };
  }
  if (!exit) return REFUSED_OPENING;
  const fix =
    exit === 'exited 0'
      ? 'A stdio server must keep running and read its stdin. Check the arguments; in Docker it needs -i.'
      : 'Run the command in a terminal to see all that it says. A server gets only the basics of your environment.';
  return { failed, evidence, fix, cures: [EDIT_COMMAND] };
}

export function diagnoseStdio(
  spec: ServerSpec,
  target: StdioTarget,
  trouble: Trouble,
  connection: Connection,
): [DiagnosisStep[], Advice] {
  const advice = advise(spec, target, trouble, startUpOutput(connection));
  const steps: Record<Step, string | undefined> = {
    'command found': locate(target),
    started: undefined,
    'first output': undefined,
    era: undefined,
  };
  return [stepsUpTo(advice.failed, steps), advice];
}
