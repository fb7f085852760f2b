// After a click or a key, Chromium holds back the page's socket and worker messages until it has painted, which
// costs every reply a frame. It lets a broadcast through, so a worker keeps the socket and broadcasts what it hears.
import type { Dial, SocketEvent } from './dial.ts';

const name = crypto.randomUUID();
const channel = new BroadcastChannel(name);
let worker: Worker | undefined;

export const dialInWorker: Dial = (url, protocols, hear) => {
  const heard = ({ data }: MessageEvent<SocketEvent>) => {
    if (data.type === 'close') channel.removeEventListener('message', heard);
    hear(data);
  };
  channel.addEventListener('message', heard);
  if (!worker) {
    worker = new Worker(new URL('./dial.worker.ts', import.meta.url), { type: 'module', name });
    // The bridge went away before it had served the script.
    worker.addEventListener('error', () => {
      worker = undefined;
      heard(new MessageEvent('message', { data: { type: 'close' } }));
    });
  }
  worker.postMessage([url, protocols]);
  return (text) => worker?.postMessage(text);
};
