import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inBackground } from './background.ts';

test('upkeep is told the home folder, and no variable of the person’s own', async () => {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-'));
  const [script, own = ''] = [join(home, 'tell.cjs'), process.argv[1]];
  onTestFinished(() => {
    process.argv[1] = own;
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  writeFileSync((process.argv[1] = script), 'console.log(JSON.stringify(process.env))');
  vi.stubEnv('WIREBENCH_HOME', home).stubEnv('LLM', 'planted');
  const env = await json(inBackground([], { stdio: 'pipe' }).stdout as Readable);
  expect(env).toHaveProperty('WIREBENCH_HOME', home);
  expect(env).not.toHaveProperty('LLM');
});
