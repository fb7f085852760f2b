import { parseJson, readableText, readRecording, type ShareChoices, type Target } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { RecordingFile } from '../recording/recording-file.ts';
import { TestRecorder } from '../recording/test-recorder.ts';
import { previewOf, surveyOf, type Work } from './preview.ts';
import { Redaction } from './redaction.ts';
import { Redactor } from './redactor.ts';

function recorder(target?: Target): TestRecorder {
  const made = new TestRecorder(target);
  onTestFinished(() => made.remove());
  return made;
}

function done<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

async function share({ path }: TestRecorder, choices: Partial<ShareChoices> = {}) {
  const file = await RecordingFile.open(path);
  onTestFinished(() => file.close());
  const redaction = new Redaction(file, done(surveyOf(file, file.folds.seq)), {
    keep: [],
    mask: [],
    drop: [],
    ...choices,
  });
  const preview = done(previewOf({ redactions: [redaction] }));
  const text = [...redaction.lines()].join('\n');
  const reopened = readRecording(text);
  const events = Array.from({ length: reopened.folds.seq }, (_, index) => reopened.read(index + 1));
  return { preview, text, reopened, events };
}

const call = (id: number, name: string, more: object = {}) => ({ id, method: 'tools/call', params: { name, ...more } });
const base64 = (text: string) => Buffer.from(text).toString('base64');
const masking = (value: string, whole = false) => new Redactor([{ value, label: 'value', kept: false, whole }]);

test('a chosen value is masked in every place and spelling, and each changed event says so', async () => {
  const value = 'Zoë "Q" O/Neil';
  const made = recorder({ transport: 'stdio', command: 'node', args: [`--as=${value}`], env: { [value]: 'x' } });
  const http = made.add({
    type: 'http-request',
    conn: 1,
    method: 'POST',
    url: `http://shop.example/?who=${encodeURIComponent(value)}`,
    headers: [['Mcp-Param-Who', `=?base64?${base64(value)}?=`]],
  });
  made.frame('client', call(1, 'greet', { arguments: { who: value } }), { http });
  made.frame('server', {
    id: 1,
    result: { text: JSON.stringify(JSON.stringify({ value })), blob: base64(`to ${value}, hello`) },
  });
  made.frame('server', String.raw`{"method":"x","params":{"odd":"\u005ao\u00EB \"Q\" O\/Neil"}}`);
  made.add({
    type: 'stderr',
    conn: 1,
    text: Buffer.concat([Buffer.of(0xff), Buffer.from(value)]).toString('base64'),
    encoding: 'base64',
  });
  made.add({ type: 'failure', kind: 'transport', message: 'It exited.', stderr: value });
  made.add({ type: 'note', text: 'Nothing here.' });

  const { text, events, preview } = await share(made, { mask: [value, 'absent'] });
  expect(text).not.toContain('Neil');
  expect(events.map(({ masked }) => masked)).toEqual([true, true, true, true, true, true, undefined]);
  expect(text).toContain(`=?base64?${base64('[masked value]')}?=`);
  expect(events.flatMap((event) => (event.type === 'stderr' ? readableText(event) : []))).toEqual([
    '\ufffd[masked value]',
  ]);
  expect(preview.chosen).toEqual([10, 0]);
});

test('masked JSON stays JSON, and never holds the value', () => {
  const values = fc.string({
    unit: fc.constantFrom('q', 'Z', '7', '"', '\\', '\n', 'é', '/', '&'),
    minLength: 8,
    maxLength: 14,
  });
  fc.assert(
    fc.property(values, fc.jsonValue({ maxDepth: 2 }), fc.nat(3), (value, other, depth) => {
      let json = JSON.stringify({ other, said: `a ${value} b` });
      for (let level = 0; level < depth; level++) json = JSON.stringify({ said: json });
      let inner: unknown = masking(value).text(json);
      for (let level = 0; level <= depth; level++) inner = (parseJson(String(inner)) as { said: unknown }).said;
      expect(inner).toBe('a [masked value] b');
    }),
    {
      seed: 7,
      numRuns: 150,
      examples: [
        ['\nqqqqqqqq', [], 2],
        ['qqqqqqqq\\', [], 3],
      ],
    },
  );
});

test('a short value breaks neither the envelope, nor longer numbers, nor an image', () => {
  expect(masking('12', true).text('{"jsonrpc":"2.0","id":12,"result":{"a":12,"b":3120,"c":"x\\n12"}}')).toBe(
    '{"jsonrpc":"2.0","id":12,"result":{"a":"[masked number]","b":3120,"c":"x\\n[masked value]"}}',
  );
  const image = `${'A1b/'.repeat(60)}Oslo${'A1b+'.repeat(60)}`;
  expect(masking('Oslo').text(`${image} /srv/Oslofjord`)).toBe(`${image} /srv/[masked value]fjord`);
  expect(masking('mask').text('[masked KEY] mask')).toBe('[masked KEY] [masked value]');
});

test('an answer to a question about a secret is masked, whatever its field is called, unless it is kept', async () => {
  const made = recorder({
    transport: 'stdio',
    command: '/home/ann/shop',
    args: [],
    env: { API_KEY: 'known-from-the-start' },
  });
  const request = made.frame('client', call(1, 'unlock'));
  const properties = { phrase: { type: 'string', title: 'Vault password' }, city: { type: 'string' } };
  const question = { method: 'elicitation/create', params: { message: 'Unlock', requestedSchema: { properties } } };
  made.frame('server', { id: 1, result: { resultType: 'input_required', inputRequests: { q: question } } });
  const inputResponses = { q: { action: 'accept', content: { phrase: 'open sesame', city: 'Bergen' } } };
  made.frame('client', call(2, 'unlock', { inputResponses }), { continues: request });
  made.add({ type: 'stderr', conn: 1, text: 'tried open sesame with known-from-the-start' });

  const { text, preview } = await share(made);
  expect(text).not.toContain('sesame');
  expect(text).toContain('Bergen');
  expect(JSON.stringify(preview)).not.toContain('sesame');
  expect(preview).toMatchObject({
    masked: [{ mask: '[masked API_KEY]', count: 2 }],
    suspects: [{ number: 1, label: 'answer', count: 2, seq: 3, where: 'tools/call unlock', kept: false }],
    personal: [
      { kind: 'folder', value: '/home/ann', count: 1 },
      { kind: 'user', value: 'ann', count: 1 },
    ],
  });
  expect((await share(made, { keep: [1] })).text).toContain('tried open sesame');
  await expect(share(made, { keep: [2] })).rejects.toThrow('has the number 2');
});

test('so is an answer to a task’s question about a secret', async () => {
  const made = recorder();
  made.frame('client', call(1, 'unlock'));
  made.frame('server', { id: 1, result: { resultType: 'task', taskId: 't' } });
  const requestedSchema = { properties: { phrase: { type: 'string', title: 'Vault password' } } };
  const inputRequests = { q: { method: 'elicitation/create', params: { requestedSchema } } };
  made.frame('server', { method: 'notifications/tasks', params: { taskId: 't', inputRequests } });
  const inputResponses = { q: { action: 'accept', content: { phrase: 'open sesame' } } };
  made.frame('client', { id: 2, method: 'tasks/update', params: { taskId: 't', inputResponses } });
  expect((await share(made)).text).not.toContain('sesame');
});

test('a key that was printed a line at a time is masked', async () => {
  const made = recorder();
  const lines = [
    ['-----BEGIN PRIVATE', 'KEY-----'].join(' '),
    'MIIEvQ'.repeat(10),
    'c2hvcnQ=',
    '-----END PRIVATE KEY-----',
    'listening',
  ];
  for (const text of lines) made.add({ type: 'stderr', conn: 1, text });
  const { text } = await share(made);
  expect(text).not.toMatch(/MIIEvQ|c2hvcnQ/);
  expect(text).toContain('listening');
});

test('a dropped call takes its rounds, branches, progress, logs and HTTP events, and the links still hold', async () => {
  const made = recorder();
  const trip = (message: object, more = {}) => {
    const http = made.add({ type: 'http-request', conn: 1, method: 'POST', url: 'http://shop.example/', headers: [] });
    const seq = made.frame('client', message, { http, ...more });
    made.add({ type: 'http-response', http, status: 200, statusText: 'OK', headers: [] });
    const end = (reply: object) => {
      made.frame('server', reply, { http });
      made.add({ type: 'http-end', http });
    };
    return { seq, http, end };
  };
  const asks = (id: number) => ({ id, result: { resultType: 'input_required', requestState: 's' } });
  const gone = trip(call(1, 'private', { _meta: { progressToken: 'p' } }));
  const stays = trip(call(2, 'public'), { replays: gone.seq });
  made.frame('server', { method: 'notifications/progress', params: { progressToken: 'p', message: 'private' } });
  made.frame('server', { method: 'notifications/message', params: { data: 'private' } }, { http: gone.http });
  gone.end(asks(1));
  stays.end(asks(2));
  const retry = trip(call(3, 'private'), { continues: gone.seq });
  made.add({ type: 'failure', request: retry.seq, kind: 'timeout', message: 'private' });
  made.frame('client', { method: 'notifications/cancelled', params: { requestId: 3, reason: 'private' } });
  trip(call(4, 'private'), { continues: gone.seq, forks: true }).end({ id: 4, result: { taskId: 'private' } });
  trip({ id: 5, method: 'tasks/get', params: { taskId: 'private' } }).end({ id: 5, result: {} });
  trip(call(6, 'public'), { continues: stays.seq }).end({ id: 6, result: {} });

  const { text, reopened, events, preview } = await share(made, { drop: [gone.seq] });
  expect(text).not.toMatch(/private|replays/);
  expect(preview).toMatchObject({ calls: 1, droppedCalls: 3, events: 10 });
  expect(reopened.folds.calls.all).toMatchObject([
    { name: 'public', status: 'complete', rounds: [{ request: 2, answer: 7 }] },
  ]);
  expect(events.map((event) => ('http' in event ? event.http : event.seq))).toEqual([1, 1, 1, 1, 1, 6, 6, 6, 6, 6]);
});

test('what a breakpoint caught is masked, and does not outlast a dropped call', async () => {
  const made = recorder();
  const text = JSON.stringify(call(1, 'private'));
  const held = made.add({ type: 'held', conn: 1, from: 'client', filter: '', text });
  made.add({ type: 'released', held, outcome: 'edited', text });
  const request = made.frame('client', text);
  const masked = await share(made, { mask: ['private', 'edited'] });
  expect(masked.text).not.toContain('private');
  expect(masked.events[1]).toMatchObject({ held, outcome: 'edited' });
  expect((await share(made, { drop: [request] })).events).toEqual([]);
});

test('what the person added from an app is dropped with the app’s call', async () => {
  const made = recorder();
  const request = made.frame('client', call(1, 'chart'));
  const offer = { jsonrpc: '2.0', id: 1, method: 'ui/message', params: { content: { type: 'text', text: 'Private' } } };
  const offered = made.add({ type: 'app', run: request, request, by: 'app', text: JSON.stringify(offer) });
  const about = made.add({ type: 'host', step: 'attached', about: offered, name: 'ui/message', text: '' });
  made.add({ type: 'host', step: 'given', about, name: 'ui/message', text: 'Private' });
  expect((await share(made)).text.match(/Private/g)).toHaveLength(2);
  expect((await share(made, { drop: [request] })).text).not.toContain('Private');
});
