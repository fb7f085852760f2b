import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CONVERSATION_FORMAT, conversationPath, listKept, readKept } from './kept.ts';

test.for(['\n', '\r\n'])('only a newline ends a line of a conversation: %j', async (newline, { onTestFinished }) => {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  vi.stubEnv('WIREBENCH_HOME', home);
  const text = `one\u2028two\u2029${'漢'.repeat(100_000)}`;
  const entry = { kind: 'person', at: 1, text };
  const lines = [
    { wirebenchConversation: CONVERSATION_FORMAT, title: text },
    { index: 0, entry },
  ];
  mkdirSync(dirname(conversationPath('talk')));
  writeFileSync(conversationPath('talk'), lines.map((line) => JSON.stringify(line)).join(newline));
  expect(await readKept('talk')).toEqual({ entries: [entry], offers: [] });
  expect(await listKept()).toMatchObject([{ title: text }]);
});
