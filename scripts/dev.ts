// The page under Vite's hot reload, in front of a bridge that is rebuilt and restarted when its source changes.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { type WatchOptions, watch } from 'rolldown';
import { loadConfig } from 'rolldown/config';
import { createServer, type ProxyOptions } from 'vite';

const command = resolve('dist/wirebench.js');
const args = process.argv.slice(2);
let bridge: { process: ChildProcess; exited: Promise<unknown> } | undefined;
let bridgeLink = new URL('http://127.0.0.1');
let opensBrowser = !args.includes('--no-open');

/** Only the dev page's own Host and Origin are translated. Any other reaches the bridge as it is, to be refused. */
function translateOrigin(outgoing: ClientRequest, { headers }: IncomingMessage): void {
  if (headers.host === page.host) outgoing.setHeader('host', bridgeLink.host);
  if (headers.origin === page.origin) outgoing.setHeader('origin', bridgeLink.origin);
}

const api: ProxyOptions = {
  ws: true,
  // The proxy reads its target for each request, so it follows the bridge from port to port.
  get target() {
    return bridgeLink.origin;
  },
  configure(proxy, options) {
    Object.defineProperty(options, 'target', { get: () => bridgeLink.origin });
    proxy.on('proxyReq', translateOrigin).on('proxyReqWs', translateOrigin);
  },
};
const vite = await createServer({
  root: 'apps/web',
  server: { host: '127.0.0.1', cors: false, proxy: { '/api/': api } },
});
await vite.listen();
const page = new URL(vite.resolvedUrls?.local[0] ?? '');

function announce(line: string): void {
  if (!line.startsWith('http://127.0.0.1:')) return console.log(line);
  bridgeLink = new URL(line);
  const link = new URL(bridgeLink.hash, page).href;
  console.log(link);
  if (!opensBrowser) return;
  opensBrowser = false;
  vite.config.server.open = link;
  vite.openBrowser();
}

async function restartBridge(): Promise<void> {
  bridge?.process.kill();
  await bridge?.exited;
  const child = spawn(process.execPath, [command, '--no-open', '--port', '0', ...args], {
    cwd: process.env.INIT_CWD,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  createInterface({ input: child.stdout }).on('line', announce);
  bridge = { process: child, exited: once(child, 'exit') };
}

process.on('exit', () => bridge?.process.kill());
process.chdir('apps/bridge');
watch((await loadConfig('rolldown.config.ts')) as WatchOptions).on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code !== 'BUNDLE_END') return;
  await event.result.close();
  await restartBridge();
});
