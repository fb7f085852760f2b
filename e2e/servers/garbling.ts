// A server that never ends a list, never acknowledges a subscription, and on request garbles each reply in one way.
import { MODERN_REVISION } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { requests } from './serving/request.ts';

const GARBLINGS: Record<string, (reply: object, id: string) => string> = {
  sound: (reply) => `${JSON.stringify(reply)}\n`,
  indented: (reply) => `${JSON.stringify(reply, null, 2)}\n`,
  unended: (reply) => JSON.stringify(reply),
  'string-id': (reply, id) => `${JSON.stringify({ ...reply, id })}\n`,
};
const garble = GARBLINGS[process.argv[2] ?? 'sound'];

serveStdio(
  requests(({ id, method, channel }) => {
    if (method === 'subscriptions/listen') return;
    const members =
      method === 'server/discover'
        ? { supportedVersions: [MODERN_REVISION], capabilities: { tools: { listChanged: true } } }
        : { tools: [], nextCursor: id };
    const result = { resultType: 'complete', ttlMs: 0, cacheScope: 'public', ...members };
    channel.write(garble?.({ jsonrpc: '2.0', id: Number(id), result }, id) ?? '');
  }),
);
