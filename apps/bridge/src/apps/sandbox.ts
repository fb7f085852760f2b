// The listener that apps are framed from. It serves two fixed documents, and knows nothing of the token.
import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Refusal } from '@wirebench/engine';
import type { Policy } from '@wirebench/wire';
import { answerInWords, checkCaller } from '../server/guards.ts';
import { listen } from '../server/listen.ts';
import proxyHtml from './proxy.html';
import viewHtml from './view.html';

interface Served {
  host: string;
  html: string;
  policy: string[];
  headers?: Record<string, string>;
}

/** By path and query. */
const documents = new Map<string, Served>();
let port: Promise<number> | undefined;

function respond(request: IncomingMessage, response: ServerResponse): void {
  const refused = checkCaller(request);
  if (refused) return answerInWords(response, refused.status, refused.message);
  const served = documents.get(request.url ?? '');
  if (request.method !== 'GET' || !served || served.host !== request.headers.host)
    return answerInWords(response, 404, 'There is nothing at this address.');
  response
    .writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': served.policy.join('; '),
      'Cache-Control': 'no-store',
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
      'X-DNS-Prefetch-Control': 'off',
      ...served.headers,
    })
    .end(served.html);
}

/** A content security policy does not govern WebRTC or preconnects. This header does, where the browser knows it. */
function connectionAllowlist({ allowed }: Policy): string {
  const hosts = new Set(Object.values(allowed).flatMap((list) => list.map((source) => source.split(/[:/]+/)[1])));
  return `(${['response-origin', ...[...hosts].map((host) => `"*://${host}:*"`)].join(' ')}); redirects=allow`;
}

export interface Sandbox {
  url: string;
  close(): void;
}

/** A sandbox for one app, which runs under `policy` and which only the origin `page` may frame. */
export async function openSandbox(page: string, policy: Policy): Promise<Sandbox> {
  const name = /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/.exec(page)?.[1];
  if (!name) throw new Refusal('An app can be shown only in a page on this machine’s loopback address.');
  port ??= listen(createServer(respond).unref(), 0);
  // The other name makes it another site, with a process of its own: an app that spins does not freeze the page.
  const host = `${name === 'localhost' ? '127.0.0.1' : 'localhost'}:${await port}`;
  const query = `?${randomBytes(16).toString('hex')}`;
  const [outer, inner] = [`/sandbox${query}`, `/view${query}`];
  documents.set(outer, {
    host,
    html: proxyHtml.replace('%PAGE%', page),
    policy: [
      "default-src 'none'",
      "script-src 'unsafe-inline'",
      "style-src 'unsafe-inline'",
      `frame-src http://${host}/view`,
      `frame-ancestors ${page}`,
    ],
  });
  documents.set(inner, {
    host,
    html: viewHtml,
    headers: { 'Connection-Allowlist': connectionAllowlist(policy) },
    policy: [...policy.directives, 'sandbox allow-scripts allow-forms', `frame-ancestors ${page} http://${host}`],
  });
  return {
    url: `http://${host}${outer}`,
    close() {
      documents.delete(outer);
      documents.delete(inner);
    },
  };
}
