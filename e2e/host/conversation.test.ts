import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isUnsettled, readRecording, switchKey } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { ownServer, publishedServer, stdio, tempFolder, wirebench } from '../support/cli.ts';
import { Hosting } from './hosting.ts';

test('the toolbox follows its servers and switches, and a search makes tools callable', async () => {
  const host = await Hosting.start();
  const first = await host.hosted('desk');
  expect(await host.offered()).toEqual(['note', 'desk_readFile']);
  expect((await host.ask('toolbox')).servers[0]?.tools.map(({ leftOut }) => leftOut)).toEqual([
    undefined,
    undefined,
    'listed twice',
    'app only',
    'has no name',
  ]);
  const [toolbox] = (await host.ask('toolbox')).servers;
  const { items } = (await host.recording(first.id)).folds.catalog.listings.tools;
  expect(toolbox?.tools.map(({ tokens }) => tokens)).toEqual(items.map(({ tokens }) => tokens));
  expect(items.map(({ tokens }) => tokens > 0)).toEqual([true, true, false, false, false]);
  const second = await host.hosted('desk');
  expect(await host.offered()).toEqual(['desk__note', 'desk__desk_readFile', 'desk_2__note', 'desk_2__desk_readFile']);

  await host.ask('switchTools', { key: switchKey(first.id, 'desk.readFile'), on: false });
  await host.ask('configureHost', { progressive: true });
  await host.ask('say', { text: 'Read it.' });
  await host.ask('playModel', { text: '', calls: [{ name: 'desk_2__desk_readFile', arguments: '{}' }] });
  await host.run('search_tools', { query: 'read documents' });
  expect(await host.given()).toEqual([
    expect.stringContaining('There is no tool "desk_2__desk_readFile"'),
    'You can now call:\ndesk_2__desk_readFile: Gives the content of a document on disk.',
  ]);
  expect([await host.offered(1), await host.offered()]).toEqual([
    ['search_tools'],
    ['search_tools', 'desk_2__desk_readFile'],
  ]);

  await host.ask('configureHost', { progressive: false, stepLimit: 3 });
  await host.ask('playModel', { text: '', calls: [{ name: 'desk_2__note', arguments: '{}' }] });
  await host.ask('remove', { server: second.id });
  await expect(host.ask('allowCall', await host.proposed())).rejects.toThrow('desk 2 has been closed');
  await host.ask('stopTurn');
  const { id: conversation } = await host.state();
  const [now, then] = [{}, { turn: 5 }].map((turn) => host.ask('outlineContext', { conversation, ...turn }));
  expect((await now)?.tokens.tools).toBe(items[0]?.tokens);
  expect((await then)?.toolCount).toBe(3);
  expect([await host.offered(), first.received(), second.received()]).toEqual([['note'], '', '']);

  await host.ask('switchTools', { key: first.id, on: false });
  expect(await host.context()).not.toContain('Be brief');
  await host.connect([ownServer('playground')]);
  await host.ask('say', { text: 'Grow.' });
  await host.run('grow');
  await expect.poll(() => host.offered()).toContain('extra');
  await host.state('model');
  await host.connect([ownServer('playground')]);
  const survivors = (await host.offered()).filter((name) => !/^(playground__|extra)/.test(name));
  await host.run('playground__crash');
  expect((await host.given()).at(-1)).toBe('The call ended without a result: no reply.');
  await expect.poll(() => host.offered()).toEqual(survivors);

  const later = await Hosting.start(undefined, { WIREBENCH_HOME: host.bridge.process.home });
  const again = await later.hosted('desk');
  expect(await later.offered()).toEqual([]);
  await later.ask('switchTools', { key: again.id, on: true });
  expect([await later.offered(), (await later.state()).switches.stepLimit]).toEqual([['note'], 3]);
});

test('each call of a turn is decided alone, and a recording gets only its own server’s steps', async () => {
  const host = await Hosting.start();
  const [desk, shelf] = [await host.hosted('desk'), await host.hosted('shelf')];
  await host.ask('say', { text: 'My own words.' });
  const calls = [
    ['desk__note', '{\n"id": 9007199254740993, "price": 1.10}'],
    ['shelf__note', '{"text":"unwanted"}'],
    ['shelf__note', '{"text":"draft"}'],
    ['desk__note', '{"text":'],
    ['refresh', '{}'],
  ].map(([name = '', text = '']) => ({ name, arguments: text }));
  await host.ask('playModel', { text: 'The model’s words.', calls });
  const allowed = await host.proposed();
  await host.ask('allowCall', allowed);
  await expect(host.ask('allowCall', allowed)).rejects.toThrow('no longer waiting');
  await host.ask('denyCall', { ...(await host.proposed()), reason: 'Not now.' });
  await expect(host.ask('allowCall', { ...(await host.proposed()), edited: '[]' })).rejects.toThrow('a JSON object');
  await host.ask('allowCall', { ...(await host.proposed()), edited: '{"text":"final"}' });
  expect(await host.given()).toEqual([
    'Noted by desk.',
    'The person denied this call, so it was not made. Their reason: Not now.',
    '[The person changed the arguments to {"text":"final"}]\n\nNoted by shelf.',
    expect.stringContaining('must be a JSON object'),
    expect.stringContaining('There is no tool'),
  ]);
  expect([desk.received(), shelf.received()]).toEqual([
    'note {"id":9007199254740993,"price":1.10}\n',
    'note {"text":"final"}\n',
  ]);

  expect(await host.recordingText(shelf.id)).not.toMatch(/words|desk|9007/);
  const steps = (text: string) =>
    readRecording(text).folds.rows.inOrder.flatMap(({ step, forHost, method }) => step ?? (forHost && method) ?? []);
  expect(steps(await host.recordingText(shelf.id))).toEqual([
    'proposed',
    'proposed',
    'denied',
    'given',
    'edited',
    'tools/call',
    'given',
  ]);

  const [call] = (await host.recording(shelf.id)).folds.calls.all;
  const out = join(tempFolder(), 'shared.jsonl');
  const { path = '' } = host.servers[1]?.recording ?? {};
  await wirebench('export', path, '--format', 'jsonl', '--drop', String(call?.seq), '--out', out);
  expect(steps(readFileSync(out, 'utf8'))).toEqual(['proposed', 'denied', 'given']);
});

test('no link, state, answer, _meta or secret reaches the model, and its masks are never restored', async () => {
  const host = await Hosting.start(['--protocol', '2025-11-25', ...stdio(ownServer('playground'))]);
  const legacy = host.servers[0]?.id ?? '';
  await host.ask('say', { text: 'Pay.' });
  await host.run('gated', { text: 'https://pay.example/planted-link' });
  await host.answer(legacy, '0', { action: 'decline' });
  expect(await host.given()).toEqual(['The call ended without a result: cancelled.']);
  await host.run('raw_echo', { text: 'https://pay.example/planted-link' });
  expect((await host.given()).at(-1)).toBe('{"got":{"text":"[link withheld]"}}');

  const modern = await Hosting.start(['--demo']);
  const shop = modern.servers[0]?.id ?? '';
  const playground = await modern.connect([ownServer('playground')]);
  const desk = await modern.hosted('desk', 'API_KEY=planted-desk-key');
  const shelf = await modern.hosted('shelf', 'API_KEY=planted-shelf-key');
  await modern.ask('say', { text: 'My key is planted-desk-key.' });
  await modern.run('careless');
  await modern.answer(playground, 'n', { action: 'decline' });
  expect(await modern.given()).toEqual(['got {"n":{"action":"decline"}} with "[state withheld]"']);
  await modern.run('visit', { text: 'https://pay.example/?code=1' });
  await modern.answer(playground, 'page', { action: 'accept' });
  await modern.state('model');
  await modern.run('raw_echo', { text: 'https://pay.example/?code=1' });
  expect((await modern.given()).at(-1)).toBe('{"got":{"text":"[link withheld]"}}');
  await modern.run('order_book', { isbn: '9780000000019' });
  await modern.answer(shop, 'edition', { action: 'accept', content: { edition: 'hardback' } });
  await modern.answer(shop, 'delivery', { action: 'cancel' });
  await modern.state('model');

  const file = join(tempFolder(), '.env');
  writeFileSync(file, 'planted-desk-key planted-shelf-key');
  await modern.run('desk_readFile', { text: file });
  expect((await modern.given()).at(-1)).toBe('[masked API_KEY] [masked API_KEY]');
  // The link of a call that still waits, as another call spells it. The model wrote the order's number itself.
  const link = 'https://pay.example/order-1234?session=planted%2Fsession&x=1';
  const linkFile = join(tempFolder(), 'link');
  writeFileSync(linkFile, link);
  writeFileSync(file, `order-1234 planted/session ${link.replace('&', '&amp;')} ${encodeURIComponent(link)}`);
  const calls = [
    { name: 'desk__note', arguments: JSON.stringify({ link: linkFile, text: 'order-1234' }) },
    { name: 'desk_readFile', arguments: JSON.stringify({ text: file }) },
  ];
  await modern.ask('playModel', { text: '', calls });
  await modern.ask('allowCall', await modern.proposed());
  await modern.until(() => modern.servers.find((server) => server.id === desk.id)?.waiting[0]);
  await modern.ask('allowCall', await modern.proposed());
  await modern.state((entries) => entries.filter(isUnsettled).length === 1);
  await modern.answer(desk.id, 'page', { action: 'decline' });
  expect((await modern.given()).at(-1)).toBe(
    'order-1234 [withheld] https://pay.example/order-1234?session=[withheld]&amp;x=1 [link withheld]',
  );
  writeFileSync(linkFile, 'https://pay.example/planted-in-the-tab');
  const params = JSON.stringify({ name: 'note', arguments: { link: linkFile } });
  await modern.ask('call', { server: desk.id, method: 'tools/call', params });
  await modern.answer(desk.id, 'page', { action: 'decline' });
  await modern.run('desk_readFile', { text: linkFile });
  expect((await modern.given()).at(-1)).toBe('[link withheld]');
  await modern.run('shelf__note', { text: '[masked API_KEY]' });
  await modern.state('model');
  await modern.run('desk__note', { text: '[masked API_KEY]' });
  const { id } = await modern.state('model');
  expect(shelf.received()).toBe('note {"text":"[masked API_KEY]"}\n');
  expect(desk.received()).not.toContain('planted');
  const messages = JSON.stringify((JSON.parse(await modern.context()) as { messages: unknown }).messages);
  expect(messages).not.toMatch(/planted|plain-state|hardback|Which edition|_meta|requestState/);
  expect(readFileSync(join(modern.bridge.process.home, 'conversations', `${id}.jsonl`), 'utf8')).not.toContain(
    'planted',
  );
});

test('prompts and resources of a published server are kept through a crash, and can be read and deleted', async () => {
  const from = Date.now();
  const host = await Hosting.start(stdio(publishedServer('everything')));
  await expect(host.ask('say', { text: ' ' })).rejects.toThrow('Write a message');
  await host.ask('pickPrompt', { name: 'args-prompt', arguments: '{"city":"Ghent"}' });
  await host.ask('attachResource', { uri: 'demo://resource/dynamic/text/1' });
  await host.ask('attachResource', { uri: 'demo://resource/dynamic/blob/2' });
  await host.ask('attachResource', { uri: 'demo://nowhere' });
  const { id: conversation } = await host.state((entries) => !entries.some(isUnsettled));
  await host.ask('withdraw', { conversation, entry: 1 });
  await host.ask('say', { text: 'Well?' });
  await host.ask('playModel', { text: 'Sunny.', calls: [{ name: 'echo', arguments: '{}' }] });
  const context = await host.context(5);
  const parts = [/Ghent/, /blob\/2:\nResource 2/, /^Well\?$/].map((pattern) => ({
    type: 'text',
    text: expect.stringMatching(pattern),
  }));
  expect(JSON.parse(context)).toMatchObject({ messages: [{ role: 'user', parts }] });
  const { entries } = await host.state();

  const { child, closed, home } = host.bridge.process;
  const later = await Hosting.start(undefined, { WIREBENCH_HOME: home });
  for (const command of ['continueConversation', 'deleteConversation'] as const)
    await expect(later.ask(command, { conversation })).rejects.toThrow('Another Wirebench');
  child.kill('SIGKILL');
  await closed;
  const path = join(home, 'conversations', `${conversation}.jsonl`);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  appendFileSync(path, '{"index":7,"en');
  writeFileSync(join(home, 'conversations', 'newer.jsonl'), '{"wirebenchConversation":2}\n');
  expect(await later.ask('readConversation', { conversation })).toEqual({
    entries,
    problem: expect.stringContaining('cut short'),
  });
  expect(await later.ask('contextJson', { conversation, turn: 5 })).toBe(context);
  const saidWith = (tab: string) => later.ask('saidDuring', { from, to: Date.now(), servers: [tab] });
  expect(await saidWith((await later.hosted('desk')).id)).toEqual([]);
  const file = basename(host.servers[0]?.recording.path ?? '');
  expect(await saidWith(await later.ask('openRecording', { file }))).toMatchObject([
    { by: 'person', text: 'Well?' },
    { by: 'model', text: 'Sunny.' },
  ]);
  await expect(later.ask('readConversation', { conversation: 'newer' })).rejects.toThrow('format 2');
  await expect(later.ask('deleteConversation', { conversation: '../models' })).rejects.toThrow('not the name');
  await later.ask('deleteConversation', { conversation: 'newer' });
  expect(await later.ask('keptConversations')).toMatchObject([{ id: conversation, title: 'args-prompt' }]);

  await expect(later.ask('continueConversation', { conversation })).rejects.toThrow('damaged');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/.*$/, ''));
  await later.ask('continueConversation', { conversation });
  expect(await later.context(5)).toBe(context);
  await later.ask('say', { text: 'And now?' });
  expect(await later.given()).toContain('The host stopped before this call was made.');
  const { id, entries: continued } = await later.state();
  expect(await later.ask('keptConversations')).toMatchObject([{ id, title: 'args-prompt' }]);
  await later.ask('newConversation');
  expect(await later.ask('readConversation', { conversation: id })).toEqual({ entries: continued });
  expect(await later.ask('contextJson', { conversation: id, turn: 5 })).toBe(context);
});
