// A legacy stdio server whose traffic is hard to show: floods, noise, bytes that are not UTF-8, and a crash.
import { createInterface } from 'node:readline';
import { asObject, asString, parseJson, textAt } from '@wirebench/wire';

const json = JSON.stringify;
const write = (line: string | Buffer) => process.stdout.write(Buffer.concat([Buffer.from(line), Buffer.from('\n')]));
const text = (words: string) => json({ content: [{ type: 'text', text: words }] });

/** Each gives the text of its result. */
const tools: Record<string, (request: string) => string> = {
  mirror: (request) => `{"content":[],"structuredContent":${textAt(request, ['params', 'arguments']) ?? '{}'}}`,
  flood() {
    for (let line = 1; line <= 100_000; line++)
      write(
        json({ jsonrpc: '2.0', method: 'notifications/message', params: { level: 'info', data: `line ${line}.` } }),
      );
    return text('The flood is over.');
  },
  noise() {
    process.stderr.write('cache warmed\n');
    write('Listening <b>now</b>');
    write(Buffer.from([0x68, 0x69, 0xff, 0xfe]));
    write(json({ jsonrpc: '2.0', id: 'nobody', result: {} }));
    return text(`The token is ${process.env.SHOP_TOKEN}.`);
  },
  crash: () => process.exit(7),
};

function resultOf(method: unknown, name: string, request: string): string | undefined {
  if (method === 'tools/call') return tools[name]?.(request);
  if (method === 'tools/list')
    return json({ tools: Object.keys(tools).map((tool) => ({ name: tool, inputSchema: { type: 'object' } })) });
  if (method !== 'initialize') return undefined;
  const serverInfo = { name: 'noisy', version: '1.0.0' };
  return json({ protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo });
}

createInterface({ input: process.stdin }).on('line', (request) => {
  const { id, method, params } = asObject(parseJson(request));
  if (method === undefined) process.stderr.write(`could not read ${request}\n`);
  if (id === undefined) return;
  const result = resultOf(method, asString(asObject(params).name) ?? '', request);
  const error = { code: -32601, message: 'No such method' };
  write(result ? `{"jsonrpc":"2.0","id":${json(id)},"result":${result}}` : json({ jsonrpc: '2.0', id, error }));
});
