// Runs the official client suite against the built command and the engine. It expects to run in the root.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openTurnstile } from './turnstile.ts';

const SUITE = 'node_modules/@modelcontextprotocol/conformance/dist/index.js';
const SELECTIONS = [
  ['--requirements', '2026-07-28'],
  ['--requirements', '2025-11-25'],
  ['--suite', 'backcompat'],
];
const VERDICT = /^([✓✗-]) (\S+): (\d+ passed.*|skipped)$/gm;
/** The suite does not judge how a client ends. Exit code 4 is the refusal that some scenarios call for. */
const BROKEN = /^Client (timed out|exited with code (?!4$))/m;

/** Gives whether every scenario passed. The suite's own exit code lets unscored scenarios and warnings off. */
async function passes(selection: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  const words = ['client', '--command', 'node .build/conformance/client.js', '--timeout', '120000', '--verbose'];
  const child = spawn(
    process.execPath,
    ['--import', './.build/conformance/glob-shim.js', SUITE, ...words, ...selection],
    {
      cwd: 'e2e',
      env,
    },
  );
  let [report, log] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (report += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log += text));
  await once(child, 'close');
  const verdicts = [...report.matchAll(VERDICT)].map(([, mark, name]) => ({
    passed: mark === '✓',
    scored: !report.includes(`  ${mark} ${name} (`),
  }));
  const fine =
    child.exitCode === 0 && verdicts.length > 0 && verdicts.every(({ passed }) => passed) && !BROKEN.test(log);
  if (!fine) console.error(log, report);
  const [scored, unscored] = [true, false].map((kind) => {
    const some = verdicts.filter((verdict) => verdict.scored === kind);
    return some.length > 0 && `${some.filter(({ passed }) => passed).length} of ${some.length}`;
  });
  console.log(`Conformance, ${selection[1]}: ${scored} passed${unscored ? `, and ${unscored} unscored` : ''}`);
  return fine;
}

export async function runConformance(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-conformance-'));
  const env = { ...process.env, WIREBENCH_HOME: home, TURNSTILE_PORT: String(await openTurnstile()) };
  const results = await Promise.all(SELECTIONS.map((selection) => passes(selection, env)));
  rmSync(home, { recursive: true, force: true });
  if (results.includes(false)) process.exit(1);
}
