import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { Running, tempFolder } from '../support/cli.ts';
import { installTarball } from '../support/tarball.ts';

const project = tempFolder();
const installed = join(project, 'node_modules/wirebench');
const command = join(installed, 'dist/wirebench.js');
// NODE_PATH, which pnpm sets, would let the package borrow from the workspace.
const env = { NODE_PATH: '' };

beforeAll(() => installTarball(fileURLToPath(new URL('../..', import.meta.url)), project));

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
  const options = { cwd: project, env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  expect(execSync('npm exec --no -- wirebench --version', options)).toContain(version);
});

test('the installed command calls a tool of the demo server', async () => {
  const args = [command, 'call', 'search_titles', 'query=lighthouse', '--json', '--demo'];
  expect((await new Running(args, env).closed).json).toMatchObject({
    structuredContent: { books: [{ isbn: '9780000000019' }] },
  });
});

test('the installed command serves the page and what the page links to', async () => {
  const link = await new Running([command, '--port', '0', '--no-open'], env).url();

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
