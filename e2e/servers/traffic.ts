// A legacy stdio server whose traffic is hard to show: floods, noise, bytes that are not UTF-8, and a crash.
import { textAt } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests } from './serving/request.ts';

const tools: Record<string, (request: Request) => void> = {
  mirror: (request) =>
    request.result(`{"content":[],"structuredContent":${textAt(request.text, ['params', 'arguments']) ?? '{}'}}`),
  flood(request) {
    for (let line = 1; line <= 100_000; line++)
      request.notify('notifications/message', { level: 'info', data: `line ${line}.` });
    request.say('The flood is over.');
  },
  noise(request) {
    console.error('cache warmed');
    request.send('Listening <b>now</b>');
    request.channel.write(Buffer.from('hi\xff\xfe\n', 'latin1'));
    request.send('{"jsonrpc":"2.0","id":"nobody","result":{}}');
    request.say(`The token is ${process.env.SHOP_TOKEN}.`);
  },
  crash: () => process.exit(7),
};

function answer(request: Request): void {
  const tool = tools[request.name];
  const serverInfo = { name: 'noisy', version: '1.0.0' };
  if (request.method === 'tools/call' && tool) tool(request);
  else if (request.method === 'tools/list')
    request.result({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })) });
  else if (request.method === 'initialize')
    request.result({ protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo });
  else request.unknown();
}

serveStdio(requests(answer, (text, { kind }) => kind === 'malformed' && console.error(`could not read ${text}`)));
