import type { Readable, Writable } from 'node:stream';

/** Gives `onData` each chunk of `source`, and reads no further while one of the streams that it writes to is full. */
export function readInto(source: Readable, sinks: Writable[], onData: (chunk: Buffer) => void): void {
  const isFull = () => sinks.some((sink) => sink.writableNeedDrain);
  const resume = () => isFull() || source.resume();
  for (const sink of sinks) sink.on('drain', resume).on('close', resume);
  source.on('data', (chunk: Buffer) => {
    onData(chunk);
    if (isFull()) source.pause();
  });
}
