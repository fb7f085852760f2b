import type { WireEvent } from '@wirebench/wire';

/** Parsing a longer line would be felt. Taking the event from a worker is one copy. */
const LONGEST_PARSED_HERE = 12 * 2 ** 20;

/** The event whose stored line is the body of `response`. */
export async function readEvent(response: Response): Promise<WireEvent> {
  if (Number(response.headers.get('content-length')) <= LONGEST_PARSED_HERE)
    return (await response.json()) as WireEvent;
  const worker = new Worker(new URL('./parse.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<WireEvent>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<WireEvent>) => resolve(data));
    worker.addEventListener('error', () => reject(new Error('The page could not read this event.')));
    response.arrayBuffer().then((line) => worker.postMessage(line, [line]), reject);
  }).finally(() => worker.terminate());
}
