import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installTarball } from '../support/tarball.ts';

const project = mkdtempSync(join(tmpdir(), 'wirebench-package-'));
const installed = join(project, 'node_modules/wirebench');
const command = join(installed, 'dist/wirebench.js');
// NODE_PATH, which pnpm sets, would let the package borrow from the workspace.
const env = { ...process.env, NODE_PATH: '', WIREBENCH_HOME: join(project, 'home') };
const options = { cwd: project, env, encoding: 'utf8' } as const;

beforeAll(() => installTarball(fileURLToPath(new URL('../..', import.meta.url)), project));
afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the tarball installs alone, with the licences of what it bundles', () => {
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['wirebench']);
  expect(readdirSync(installed)).toContain('LICENSE');
  const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['express', 'react', 'monaco-editor', '@modelcontextprotocol/server']) {
    expect(notices).toContain(`\n${name} `);
  }
});

test('npm finds the command, and it has the version of the package', () => {
  const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')) as { version: string };
  expect(execSync('npm exec --no -- wirebench --version', options)).toContain(version);
});

test('the installed command calls a tool of the demo server', () => {
  const args = [command, 'call', 'search_titles', 'query=lighthouse', '--json', '--demo'];
  expect(JSON.parse(execFileSync(process.execPath, args, options))).toMatchObject({
    structuredContent: { books: [{ isbn: '9780000000019' }] },
  });
});

test('the installed command serves the page and what the page links to', async () => {
  const bridge = spawn(process.execPath, [command, '--port', '0', '--no-open'], options);
  const exited = once(bridge, 'exit');
  onTestFinished(async () => {
    bridge.kill();
    await exited;
  });
  const [link] = (await once(createInterface({ input: bridge.stdout }), 'line')) as [string];

  const page = await (await fetch(link)).text();
  expect(page).toContain('<title>Wirebench');
  const assets = page.match(/(?<=(?:src|href)=")[^"]+\.(?:js|css)(?=")/g) ?? [];
  expect(assets).not.toEqual([]);
  for (const asset of assets) {
    const response = await fetch(new URL(asset, link));
    expect([response.status, response.headers.get('content-type')]).toEqual([
      200,
      expect.stringMatching(/javascript|css/),
    ]);
    await response.arrayBuffer();
  }
});
