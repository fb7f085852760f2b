import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createViews, type EventBody, type Recording, readMessage, readRecording } from '@wirebench/wire';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Recorder } from './recorder.ts';
import { RecordingFile } from './recording-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'wirebench-reopened-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SECRET = 'a-long-secret-value';
const TARGET = { transport: 'stdio' as const, command: 'node', args: [], env: { API_KEY: SECRET } };
const ASK = '"method":"elicitation/create","params":{"message":"Which?"}';

// Few ids and names, so that replies, rounds and cancellations often find their requests.
const id = fc.constantFrom('1', '2', '"1"', '9007199254740993');
const word = fc.oneof(
  fc.constantFrom('order', SECRET, '\u2028\n', '\ud800'),
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const quoted = word.map((text) => JSON.stringify(text));
const conn = fc.constantFrom(1, 1, 1, 2);
const earlier = fc.integer({ min: 1, max: 12 });
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const is = fc.constant;

const text = (...forms: ((id: string, name: string) => string)[]) =>
  fc.tuple(fc.constantFrom(...forms), id, quoted).map(([form, ...parts]) => `{"jsonrpc":"2.0",${form(...parts)}}`);

const sent = fc.record({
  type: is('frame'),
  from: is('client'),
  conn,
  auto: fc.constantFrom(undefined, undefined, true),
  continues: maybe(earlier),
  forks: maybe(is(true)),
  text: text(
    (id, name) => `"id":${id},"method":"tools/call","params":{"name":${name},"_meta":{"progressToken":${id}}}`,
    (id) => `"id":${id},"method":"tools/list"`,
    (id) => `"id":${id},"result":{"action":"accept"}`,
    (id) => `"method":"notifications/cancelled","params":{"requestId":${id}}`,
  ),
});
const heard = fc.record({
  type: is('frame'),
  from: is('server'),
  conn,
  http: maybe(earlier),
  text: text(
    (id, name) => `"id":${id},"result":{"tools":[{"name":${name},"inputSchema":{}}],"price":1.10}`,
    (id, name) =>
      `"id":${id},"result":{"resultType":"input_required","requestState":${name},"inputRequests":{"a":{${ASK}}}}`,
    (id, name) => `"id":${id},"error":{"code":-32000,"message":${name}}`,
    (id) => `"id":${id},${ASK}`,
    (id, name) => `"method":"notifications/progress","params":{"progressToken":${id},"progress":1,"message":${name}}`,
    (id) => `"id":${id},"broken`,
  ),
});
const other = fc.oneof(
  fc.record({ type: fc.constantFrom('stderr', 'noise'), conn, text: word }),
  fc.record({ type: is('noise'), conn, text: is('/w=='), encoding: is('base64') }),
  fc.record({ type: is('failure'), request: maybe(earlier), kind: is('timeout'), message: word }),
  fc.record({ type: is('exit'), conn, code: is(null), signal: is('SIGKILL'), asked: fc.boolean() }),
  fc.record({ type: is('http-request'), conn, method: is('POST'), url: is('http://localhost/'), headers: is([]) }),
  fc.record({ type: is('http-response'), http: earlier, status: is(401), statusText: word, headers: is([]) }),
  fc.record({ type: is('http-end'), http: earlier, error: maybe(word) }),
);
const traffic = fc.array(fc.oneof(sent, sent, heard, heard, other), { maxLength: 60, size: 'max' });

/** Every answer that the page could get. */
function answers(recording: Pick<Recording, 'folds' | 'read' | 'size'>) {
  const { folds } = recording;
  const views = createViews(folds, recording);
  const all = { from: 0, count: 1000 };
  return {
    catalog: views.catalog({}),
    rows: views.rows(all),
    sequence: views.sequence(all),
    details: folds.rows.inOrder.map(({ seq }) => views.detail({ seq })),
    stories: folds.calls.all.map(({ seq }) => views.story({ run: seq })),
  };
}

test('a recording gives the same answers live, reopened from its file and held in memory', async () => {
  let [files, rounds] = [0, 0];
  const property = fc.asyncProperty(traffic, async (bodies) => {
    const path = join(folder, `${++files}.jsonl`);
    const recorder = new Recorder(TARGET, path, () => {});
    for (const body of bodies as EventBody[])
      recorder.record(body, body.type === 'frame' ? readMessage(body.text) : undefined);
    const live = answers(recorder);
    recorder.file.close();
    const file = await RecordingFile.open(path);
    expect(answers(file)).toEqual(live);
    await file.close();
    expect(answers(readRecording(readFileSync(path, 'utf8')))).toEqual(live);
    rounds += recorder.folds.calls.all.flatMap((call) => call.rounds).length;
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
  expect(rounds).toBeGreaterThan(30);
});
