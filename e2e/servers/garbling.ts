// A server that never ends a list, never acknowledges a subscription, and on request garbles each reply in one way.
import { createInterface } from 'node:readline';
import { MODERN_REVISION, readMessage } from '@wirebench/wire';

const GARBLINGS: Record<string, (reply: object, id: string) => string> = {
  sound: (reply) => `${JSON.stringify(reply)}\n`,
  indented: (reply) => `${JSON.stringify(reply, null, 2)}\n`,
  unended: (reply) => JSON.stringify(reply),
  'string-id': (reply, id) => `${JSON.stringify({ ...reply, id })}\n`,
};
const garble = GARBLINGS[process.argv[2] ?? 'sound'];

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = readMessage(line);
  if (message.kind !== 'request' || message.method === 'subscriptions/listen') return;
  const { id, method } = message;
  const members =
    method === 'server/discover'
      ? { supportedVersions: [MODERN_REVISION], capabilities: { tools: { listChanged: true } } }
      : { tools: [], nextCursor: id };
  const result = { resultType: 'complete', ttlMs: 0, cacheScope: 'public', ...members };
  process.stdout.write(garble?.({ jsonrpc: '2.0', id: Number(id), result }, id) ?? '');
});
