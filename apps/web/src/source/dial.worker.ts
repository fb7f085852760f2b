import { dial } from './dial.ts';

const page = new BroadcastChannel(self.name);
let send: ((text: string) => void) | undefined;

addEventListener('message', ({ data }: MessageEvent<string | [url: string, protocols: string[]]>) => {
  if (typeof data === 'string') send?.(data);
  else send = dial(...data, (event) => page.postMessage(event));
});
