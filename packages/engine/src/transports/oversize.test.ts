import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { eventStream } from '../http/body.ts';
import type { Reader } from './transport.ts';

// The real limit is tried in e2e/faults. A small one lets a stream be cut at every place.
vi.mock(import('@wirebench/wire'), async (original) => {
  const wire = await original();
  return { ...wire, LIMITS: { ...wire.LIMITS, frameBytes: 80 } };
});

/** The data lines of a reply of `size` bytes, broken after its id if it is `spread`. */
function linesOf(id: number, size: number, spread: boolean): string[] {
  const start = `{"jsonrpc":"2.0","id":${id},${spread ? '\n' : ''}"result":{"a":"`;
  return `${start.padEnd(size - 3, 'x')}"}}`.split('\n');
}

// As in life, a chunk is shorter than the limit.
test('a shared stream loses only its frames past the limit, however it is cut', () => {
  const frames = fc.array(fc.record({ size: fc.constantFrom(50, 79, 80, 81, 82, 90, 300), spread: fc.boolean() }), {
    maxLength: 6,
  });
  const property = fc.property(
    frames,
    fc.constantFrom('\n', '\r', '\r\n'),
    fc.integer({ min: 1, max: 50 }),
    (sent, ending, step) => {
      const heard: string[] = [];
      const reader: Reader = {
        conn: 1,
        recorder: { record() {} },
        frame: (_, text) => heard.push(text),
        awaits: () => true,
      };
      const sink = eventStream(
        reader,
        { seq: 1, status: 200 },
        { cursor: {}, oversize: (head) => heard.push(head.slice(0, 23)) },
      );
      const all = sent.map(({ size, spread }, id) => linesOf(id, size, spread));
      const stream = Buffer.from(
        all.flatMap((lines) => [...lines.map((line) => `data: ${line}${ending}`), ending]).join(''),
      );
      for (let at = 0; at < stream.length; at += step)
        expect(sink.push(stream.subarray(at, at + step))).toBeUndefined();
      expect(heard).toEqual(
        all.map((lines) => lines.join('\n')).map((text) => (text.length > 80 ? text.slice(0, 23) : text)),
      );
    },
  );
  fc.assert(property, { seed: 11, numRuns: 300 });
});
