// After a click or a key, Chromium holds back the page's socket and worker messages until it has painted, which
// costs every reply a frame. It lets a broadcast through, but drops one while the page is paused, as by a debugger
// or a dialog. So a worker keeps the socket and tells what it hears both ways, and the first to arrive counts.
import type { Dial, SocketEvent } from './dial.ts';

/** An event, after the count of those that the worker told before it. */
export type Told = [number, SocketEvent];

const name = crypto.randomUUID();
let worker: Worker | undefined;
let listener: ((event: SocketEvent) => void) | undefined;
let taken = 0;

function take({ data: [number, event] }: MessageEvent<Told>): void {
  if (number !== taken) return;
  taken++;
  listener?.(event);
}
new BroadcastChannel(name).addEventListener('message', take);

export const dialInWorker: Dial = (url, protocols, hear) => {
  listener = hear;
  if (!worker) {
    taken = 0;
    worker = new Worker(new URL('./dial.worker.ts', import.meta.url), { type: 'module', name });
    worker.addEventListener('message', take);
    // The bridge went away before it had served the script.
    worker.addEventListener('error', () => {
      worker = undefined;
      listener?.({ type: 'close' });
    });
  }
  worker.postMessage([url, protocols]);
  return (text) => worker?.postMessage(text);
};
