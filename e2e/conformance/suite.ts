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
const CLIENT = 'node .build/conformance/client.js';
/** These belong to no selection. One is about a person who only browses, and three about one who loads the skills. */
const SKILL_SCENARIOS = [
  ['sep-2640-client-no-prefetch', CLIENT],
  ...['digest', 'size', 'frontmatter'].map(
    (what) => [`sep-2640-client-verify-${what}`, `${CLIENT} --load-skills`] as const,
  ),
] as const;
const VERDICT = /^([✓✗-]) (\S+): (\d+ passed.*|skipped)$/gm;
/** The suite does not judge how a client ends. Exit code 4 is the refusal that some scenarios call for. */
const BROKEN = /^Client (timed out|exited with code (?!4$))/m;

async function runSuite(selection: string[], env: NodeJS.ProcessEnv, command = CLIENT) {
  const words = ['client', '--command', command, '--timeout', '120000', '--verbose', ...selection];
  const child = spawn(process.execPath, ['--import', './.build/conformance/glob-shim.js', SUITE, ...words], {
    cwd: 'e2e',
    env,
  });
  let [report, log] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (report += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log += text));
  await once(child, 'close');
  return { report, log, sound: child.exitCode === 0 && !BROKEN.test(log) };
}

/** Gives whether every scenario passed. The suite's own exit code lets unscored scenarios and warnings off. */
async function passes(selection: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  const { report, log, sound } = await runSuite(selection, env);
  const verdicts = [...report.matchAll(VERDICT)].map(([, mark, name]) => ({
    passed: mark === '✓',
    scored: !report.includes(`  ${mark} ${name} (`),
  }));
  const fine = sound && verdicts.length > 0 && verdicts.every(({ passed }) => passed);
  if (!fine) console.error(log, report);
  const [scored, unscored] = [true, false].map((kind) => {
    const some = verdicts.filter((verdict) => verdict.scored === kind);
    return some.length > 0 && `${some.filter(({ passed }) => passed).length} of ${some.length}`;
  });
  console.log(`Conformance, ${selection[1]}: ${scored} passed${unscored ? `, and ${unscored} unscored` : ''}`);
  return fine;
}

async function skillsPass(env: NodeJS.ProcessEnv): Promise<boolean> {
  let passed = 0;
  for (const [scenario, command] of SKILL_SCENARIOS) {
    const { report, log, sound } = await runSuite(['--scenario', scenario], env, command);
    // A check that was skipped does not fail a scenario.
    if (sound && report.includes('"SUCCESS"') && !report.includes('"SKIPPED"')) passed++;
    else console.error(log, report);
  }
  console.log(`Conformance, skills: ${passed} of ${SKILL_SCENARIOS.length} passed`);
  return passed === SKILL_SCENARIOS.length;
}

export async function runConformance(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-conformance-'));
  const env = { ...process.env, WIREBENCH_HOME: home, TURNSTILE_PORT: String(await openTurnstile()) };
  const results = await Promise.all([...SELECTIONS.map((selection) => passes(selection, env)), skillsPass(env)]);
  rmSync(home, { recursive: true, force: true });
  if (results.includes(false)) process.exit(1);
}
