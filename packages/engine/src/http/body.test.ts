import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Reader } from '../transports/transport.ts';
import { type Cursor, eventStream } from './body.ts';

/** What has been read after these chunks, with the stream still open. */
function read(chunks: string[]) {
  const [frames, noise, cursor]: [string[], unknown[], Cursor] = [[], [], {}];
  const reader: Reader = {
    conn: 1,
    recorder: { record: (event) => noise.push('text' in event && event.text) },
    frame: (_, text) => frames.push(text),
    awaits: () => true,
  };
  const sink = eventStream(reader, { seq: 1, status: 200 }, { cursor });
  for (const chunk of chunks) if (chunk !== '') sink.push(Buffer.from(chunk));
  return { frames, noise, cursor, end: () => sink.end(true) };
}

const FRAME = ['{"jsonrpc":"2.0",', '"id":1,"result":{"é":" "}}'];

test('any line ending, cut anywhere, gives the same events at once', () => {
  const lines = [': hello', '', '', 'id: 1', ...FRAME.map((part) => `data: ${part}`), '', 'retry: 5', 'id:2', '', ''];
  const cuts = fc.array(fc.nat(110), { maxLength: 40 });
  const property = fc.property(fc.constantFrom('\n', '\r', '\r\n'), cuts, (ending, at) => {
    const text = lines.join(ending);
    const chunks = [0, ...at].sort((a, b) => a - b).map((start, index, all) => text.slice(start, all[index + 1]));
    expect(read(chunks)).toMatchObject({ frames: [FRAME.join('\n')], noise: [], cursor: { lastId: '2', retryMs: 5 } });
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('a byte order mark is skipped, and an empty id forgets the last', () => {
  const { frames, cursor } = read([`\ufeffid: 1\ndata:${FRAME.join('')}\n\nid\n\n`]);
  expect([frames, cursor.lastId]).toEqual([[FRAME.join('')], undefined]);
});

test.each(['', '\n', '\r', '\r\n'])('an event that stops at %j is evidence, and no more', (ending) => {
  const stream = read([`id: 1\ndata: ${FRAME.join('')}${ending}`]);
  stream.end();
  expect([stream.frames, stream.noise, stream.cursor]).toEqual([[], [FRAME.join('')], {}]);
});
