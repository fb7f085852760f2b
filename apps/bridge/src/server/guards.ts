import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

export interface Refused {
  status: 401 | 403;
  message: string;
}

export function securityHeaders(host: string): Record<string, string> {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "worker-src 'self'",
    // Monaco writes styles inline.
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    'media-src data: blob:',
    `connect-src 'self' ws://${host}`,
    // The sandbox of apps, whose port is not known until one is shown.
    'frame-src http://localhost:*/sandbox http://127.0.0.1:*/sandbox',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.join('; '),
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'X-DNS-Prefetch-Control': 'off',
  };
}

/** Refuses a request that was meant for another name (DNS rebinding), or that another site's page made. */
export function checkCaller({ headers: { host, origin }, socket }: IncomingMessage): Refused | undefined {
  const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  if (host === undefined || !own.includes(host))
    return { status: 403, message: `Refused: the Host header is not ${own.join(' or ')}.` };
  if (origin !== undefined && origin !== `http://${host}`)
    return { status: 403, message: 'Refused: the Origin header is not that of Wirebench’s own page.' };
  return undefined;
}

export function checkToken({ headers }: IncomingMessage, token: string): Refused | undefined {
  const given =
    /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1] ?? headers['sec-websocket-protocol']?.split(/, */)[1];
  if (given === undefined)
    return { status: 401, message: 'Refused: the launch token is missing. Open the link that Wirebench printed.' };
  const [ours, theirs] = [Buffer.from(token), Buffer.from(given)];
  if (ours.length === theirs.length && timingSafeEqual(ours, theirs)) return undefined;
  return {
    status: 401,
    message: 'Refused: the launch token is wrong, or from an earlier run. Open the link that Wirebench printed.',
  };
}

export const answerInWords = (response: ServerResponse, status: number, text: string): void =>
  void response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
