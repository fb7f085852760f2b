import { dial, type SocketEvent } from './dial.ts';
import type { Told } from './dialInWorker.ts';

const page = new BroadcastChannel(self.name);
let send: ((text: string) => void) | undefined;
let count = 0;

function tell(event: SocketEvent): void {
  const told: Told = [count++, event];
  page.postMessage(told);
  postMessage(told);
}

addEventListener('message', ({ data }: MessageEvent<string | [url: string, protocols: string[]]>) => {
  if (typeof data === 'string') send?.(data);
  else send = dial(...data, tell);
});
