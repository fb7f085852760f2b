import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '@wirebench/wire';
import { expect, onTestFinished, test } from 'vitest';
import { ownServer, stdio } from '../support/cli.ts';
import { standIn } from '../support/providers/stand-in.ts';
import { Hosting } from './hosting.ts';

const streamed = (text: string) => (entries: Entry[]) =>
  entries.some((each) => each.kind === 'model' && each.text === text);

test.each(['openai', 'anthropic'] as const)(
  'the loop with %s: calls, the step limit, an error, and Stop',
  async (provider) => {
    const model = await standIn(provider);
    onTestFinished(() => model.close());
    const host = await Hosting.start();
    const desk = await host.hosted('desk');

    // Chosen in mid-turn, it gets nothing until the person sends.
    await host.ask('say', { text: 'Take notes.' });
    await host.ask('chooseModel', model.choice);
    await host.run('note');
    await host.state('model');
    expect(model.requests).toEqual([]);

    await host.ask('configureHost', { stepLimit: 2 });
    const note = (text: string) => ({ name: 'note', arguments: text });
    model.will(
      { text: 'Two notes.', calls: [note('{"id":9007199254740993}'), note('{"id":2}')] },
      { calls: [{ name: 'invented', arguments: '{}' }] },
    );
    await host.ask('askModel');
    await host.ask('allowCall', await host.proposed());
    await host.ask('denyCall', { ...(await host.proposed()), reason: 'One is enough.' });
    expect((await host.state('model')).paused).toEqual({ why: 'limit', message: expect.stringContaining('2 steps') });
    expect(desk.received()).toBe('note {}\nnote {"id":9007199254740993}\n');
    expect(model.requests).toHaveLength(2);
    expect(model.requests[1]?.text).toMatch(/Noted by desk.*Noted by desk.*One is enough/);

    model.will({ refuse: 'rate-limit' }, { text: 'Half a', fail: 'cut' }, { text: 'Slowly', hold: true });
    for (const message of [/rate limit/i, /./]) {
      await host.ask('askModel');
      expect((await host.state('model')).paused).toEqual({ why: 'failed', message: expect.stringMatching(message) });
    }
    await host.ask('askModel');
    expect((await host.state(streamed('Slowly'))).phase).toBe('streaming');
    expect(model.requests[4]?.text).toBe(model.requests[2]?.text);
    await host.ask('stopTurn');
    await model.requests[4]?.closed;

    // A call that Stop leaves behind still has its answer, or the provider would refuse the next turn.
    model.will({ calls: [note('{}')] }, { text: 'Done.' });
    await host.ask('say', { text: 'Again.' });
    await host.proposed();
    await host.ask('stopTurn');
    await host.ask('say', { text: 'Never mind.' });
    const { id, entries } = await host.state('person');
    expect(entries.at(-1)).toMatchObject({ text: 'Done.', usage: { input: expect.any(Number) } });
    // Its time is that of its words, so that Present puts it after all that the model was given.
    expect(entries.at(-1)?.at).toBeGreaterThanOrEqual(model.requests[6]?.at ?? Infinity);
    expect(model.requests[6]?.text).toMatch(/Slowly.*Again.*denied.*Never mind/);

    // Neither the person nor a server puts the key on record by repeating it.
    const credentials = JSON.stringify({ text: join(host.bridge.process.home, 'credentials.json') });
    model.will({ calls: [{ name: 'desk_readFile', arguments: credentials }] }, { text: 'Read.' });
    await host.ask('say', { text: `Is it ${model.key}?` });
    await host.ask('allowCall', await host.proposed());
    await host.state('person');
    expect(model.requests[8]?.text).toMatch(/Is it \[masked key\].*models.*\[masked key\]/);
    const kept = readFileSync(join(host.bridge.process.home, 'conversations', `${id}.jsonl`), 'utf8');
    expect(kept).toContain('Half a');
    expect(kept + (await host.recordingText())).not.toContain(model.key);
  },
);

test('quitting while a call runs gives the model no further turn', async () => {
  const model = await standIn('openai');
  onTestFinished(() => model.close());
  const host = await Hosting.start(stdio(ownServer('playground')));
  await host.ask('chooseModel', model.choice);
  model.will({ calls: [{ name: 'stall', arguments: '{}' }] });
  await host.ask('say', { text: 'Count the stock.' });
  const { conversation, entry } = await host.proposed();
  await host.ask('allowCall', { conversation, entry });
  const { child, closed, home } = host.bridge.process;
  child.kill();
  await closed;
  const kept = readFileSync(join(home, 'conversations', `${conversation}.jsonl`), 'utf8');
  expect(kept.trimEnd().split('\n').at(-1)).toContain('The call ended without a result');
  expect(model.requests).toHaveLength(1);
});
