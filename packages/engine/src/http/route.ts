// How a request reaches a host: directly or through a proxy, and with which certificates.
import { type LookupAddress, lookup as resolveName } from 'node:dns';
import { readFileSync } from 'node:fs';
import type { Agent, ClientRequest, RequestOptions } from 'node:http';
import type { LookupFunction, Socket } from 'node:net';
import { isLoopback, messageOf, type TlsFiles, webUrl } from '@wirebench/wire';
import { getProxyForUrl } from 'proxy-from-env';

export interface Route {
  request(url: URL, options: RequestOptions): ClientRequest;
  agent: Agent;
  proxy?: URL;
  /** Closes the sockets that are kept for later requests. */
  dropUnused(): void;
}

/** A fault in the settings, found before anything was sent. */
export class RouteError extends Error {
  constructor(
    message: string,
    readonly code: 'proxy' | 'tls-files' | 'address',
  ) {
    super(message);
  }
}

// Many servers drop a socket that is unused for 5 s, and a request that meets the drop is lost. Streams are not affected.
const POOL = { keepAlive: true, timeout: 4000 };
// Node drops an address that has not connected in 250 ms, which a slow link or a busy machine can take.
const EACH_ADDRESS = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2000 };
const BOTH_LOOPBACKS: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

const isLocalName = (name: string) => /(^|\.)localhost\.?$/i.test(name);

/** A request to the unspecified address reaches this machine too, though no client trusts it as loopback. */
export const isThisMachine = (url: URL): boolean => isLoopback(url) || ['0.0.0.0', '[::]'].includes(url.hostname);

/** Not every system resolves `*.localhost`, and a local server may listen on either address family. */
export const lookup =
  (refuse?: (address: string) => string | undefined): LookupFunction =>
  (name, options, done) => {
    const found = (error: Error | null, addresses: LookupAddress[] = []) => {
      const reason = addresses.map(({ address }) => refuse?.(address)).find(Boolean);
      done(reason ? new RouteError(reason, 'address') : error, addresses);
    };
    if (isLocalName(name)) process.nextTick(found, null, BOTH_LOOPBACKS);
    else resolveName(name, { ...options, all: true }, found);
  };

function proxyFor(url: URL): URL | undefined {
  const named = getProxyForUrl(url.href);
  if (named === '') return undefined;
  const proxy = webUrl(named);
  // A proxy on another machine cannot reach this one's loopback.
  if (isThisMachine(url) && !(proxy && isThisMachine(proxy))) return undefined;
  if (proxy) return proxy;
  throw new RouteError('The proxy variable names something other than an http or https proxy.', 'proxy');
}

function readPem(what: string, path: string, marker: string): string {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new RouteError(`The ${what} ${path} cannot be read: ${messageOf(error)}`, 'tls-files');
  }
  if (marker === 'PRIVATE KEY' && text.includes('ENCRYPTED'))
    throw new RouteError(`The ${what} ${path} has a passphrase. Name a copy without one.`, 'tls-files');
  if (text.includes(`${marker}-----`)) return text;
  throw new RouteError(`The ${what} ${path} holds no ${marker.toLowerCase()} in PEM form.`, 'tls-files');
}

async function secureContext({ ca, cert, key = cert }: TlsFiles) {
  if (ca === undefined && key === undefined) return undefined;
  const { createSecureContext, rootCertificates } = await import('node:tls');
  if (key !== undefined && cert === undefined)
    throw new RouteError('A client key needs its certificate as well.', 'tls-files');
  const options = {
    ca: ca === undefined ? undefined : [readPem('CA file', ca, 'CERTIFICATE'), ...rootCertificates],
    cert: cert === undefined ? undefined : readPem('client certificate', cert, 'CERTIFICATE'),
    key: key === undefined ? undefined : readPem('client key', key, 'PRIVATE KEY'),
  };
  try {
    return createSecureContext(options);
  } catch (error) {
    throw new RouteError(`The client certificate and key cannot be used: ${messageOf(error)}`, 'tls-files');
  }
}

/**
 * Starts TLS in a proxy's tunnel only once the request has the socket, as on a direct connection. Node 24 drops a socket
 * that has unread bytes by then, and the answer of a nearby server can be that quick.
 */
function holdHandshake({ socket }: { socket: Socket }): void {
  Object.assign(socket, { connecting: true });
  setImmediate(() => {
    if (!socket.destroyed) Object.assign(socket, { connecting: false }).emit('connect');
  });
}

export async function routeTo(url: URL, tls: TlsFiles): Promise<Route> {
  const proxy = proxyFor(url);
  const secure = url.protocol === 'https:';
  const module = secure ? await import('node:https') : await import('node:http');
  const own = { secureContext: secure ? await secureContext(tls) : undefined, ...EACH_ADDRESS };
  const request: Route['request'] = (to, options) => {
    const sent = module.request(to, { ...options, ...own });
    return secure ? sent.on('proxy', holdHandshake) : sent;
  };
  const through = (agent: Agent): Route => ({
    request,
    agent,
    proxy,
    dropUnused() {
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
    },
  });
  if (!proxy) return through(new module.Agent(POOL));
  const ProxyAgent = secure
    ? (await import('https-proxy-agent')).HttpsProxyAgent
    : (await import('http-proxy-agent')).HttpProxyAgent;
  return through(new ProxyAgent(proxy, POOL));
}
