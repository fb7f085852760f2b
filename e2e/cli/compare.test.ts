import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Source } from '../servers/edited.ts';
import { openPage, type Page } from '../support/bridge.ts';
import { ownServer, stdio, tempFolder, wirebench } from '../support/cli.ts';
import { saveSource } from '../support/edited.ts';

const edited = (file: string) => stdio(ownServer('edited'), file);

async function record(change: Partial<Source>): Promise<string> {
  const folder = tempFolder();
  const [file, recording] = [join(folder, 'source.json'), join(folder, 'run.jsonl')];
  saveSource(file, change);
  await wirebench('call', 'greet', 'a=1', '--answer', '{"name":"Ada"}', '--record', recording, ...edited(file));
  return recording;
}

describe('wirebench diff', () => {
  it('tells a change of behaviour from a change of era, and a breaking change from any other', async () => {
    const [first, legacy, reworded, narrowed] = await Promise.all([
      record({}),
      record({ legacy: true }),
      record({ greeting: 'Hi.\u001b[2J' }),
      record({ tools: { greet: ['a'] } }),
    ]);
    const diff = (...words: string[]) => wirebench('diff', first, ...words);
    const [eras, text, tolerated, ignored, breaking, badPath, noFile] = await Promise.all([
      diff(legacy),
      diff(reworded),
      diff(reworded, '--breaking'),
      diff(reworded, '--ignore', '.result.content[*].text'),
      diff(narrowed, '--breaking', '--json'),
      diff(legacy, '--ignore', '.a['),
      diff('missing.jsonl'),
    ]);
    expect([eras, text, tolerated, ignored, breaking, badPath, noFile].map(({ code }) => code)).toEqual([
      0, 1, 0, 0, 1, 2, 2,
    ]);
    expect(eras.stdout).toBe('Catalog: no changes\n\nCalls: no changes; 1 the same\n');
    expect(text.stdout).toMatch(/\.result\.content\[0]\.text\n +- line 2: Hello\.\n +\+ line 2: Hi\.\\u001b\[2J\n$/);
    expect(breaking.json).toMatchObject({
      breaking: true,
      catalog: [
        { name: 'greet', change: 'changed', reasons: ['Argument a is now required.'] },
        { name: 'wave', change: 'removed', breaking: true },
      ],
    });
    expect(badPath.stderr).toContain('".a[" is not a path');
  });
});

/** Does `edit`, and gives the report of the restart that follows. */
async function restarted(page: Page, edit: () => void) {
  const latest = () => page.servers[0]?.editLoop?.report ?? 0;
  const before = latest();
  edit();
  await page.until(() => latest() > before);
  return page.ask('restartReport');
}

describe('wirebench --watch', () => {
  it('follows a file through a broken save and a deleted folder, and calls again only when told to', async () => {
    const folder = tempFolder();
    const file = join(folder, 'dist', 'source.json');
    saveSource(file, { legacy: true });
    const page = await openPage([
      '--watch',
      join(folder, 'dist'),
      '--record',
      join(folder, 'dist', 'run.jsonl'),
      ...edited(file),
    ]);
    const terminal = page.bridge.process;
    await page.server();
    const script: [string, string][][] = [[['', '{"action":"accept","content":{"name":"Ada"}}']]];
    await page.settled(await page.ask('call', { method: 'tools/call', params: '{"name":"greet"}', script }));

    saveSource(file, 'broken');
    await terminal.says(/SyntaxError[^]*The next change starts it again/);
    const report = await restarted(page, () => {
      mkdirSync(join(folder, 'dist', 'node_modules'));
      writeFileSync(join(folder, 'dist', 'node_modules', 'index.js'), '');
      saveSource(file, { tools: { greet: [] } });
    });
    expect(report).toEqual({
      cause: file,
      catalog: { breaking: 1, more: 0, first: [expect.objectContaining({ name: 'wave', change: 'removed' })] },
      gaps: [],
      last: expect.objectContaining({ name: 'greet', answers: 1 }) as unknown,
    });
    await page.ask('runAgain');
    await terminal.says(/Ran the last call again, with the same result/);

    await page.ask('watch', { paths: [join(folder, 'dist')], rerun: true });
    rmSync(join(folder, 'dist'), { recursive: true });
    saveSource(file, { greeting: 'Rebuilt.' });
    await terminal.says(/- line 2: Hello\.\n +\+ line 2: Rebuilt\./);
    saveSource(file, { asks: 'password' });
    await terminal.says(/earlier answers do not cover/);
    expect(await page.until(() => page.servers[0]?.waiting[0])).toMatchObject({ name: 'greet' });
  });

  it('stops restarting a server that writes into the watched folder, and refuses a path that is not there', async () => {
    const folder = join(tempFolder(), 'src');
    const file = join(folder, 'source.json');
    saveSource(file);
    const [{ bridge }, refused] = await Promise.all([
      openPage(['--watch', folder, ...edited(file)]),
      wirebench('--no-open', '--watch', join(folder, 'typo'), ...edited(file)),
    ]);
    expect([refused.code, refused.stderr]).toEqual([
      2,
      expect.stringContaining('typo: there is no such file or folder'),
    ]);
    saveSource(file, { writes: join(folder, 'state.db') });
    await bridge.process.says(/The server seems to write \S*state\.db itself/);
    saveSource(file, { tools: {} });
    await bridge.process.says(/- tool greet: removed/);
  });
});
