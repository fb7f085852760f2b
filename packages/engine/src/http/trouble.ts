// Says why an HTTP request brought no reply.
import type { IncomingMessage } from 'node:http';
import { messageOf } from '@wirebench/wire';
import type { Trouble } from '../transports/transport.ts';
import { RouteError } from './route.ts';

export const CONNECT_MS = 15_000;

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_UNTRUSTED|CERT_SIGNATURE_FAILURE|INVALID_CA/;

function account(url: URL, error: unknown, proxy?: URL): [Trouble['cause'], string] {
  if (error instanceof RouteError) return [error.code, error.message];
  // With several addresses to try, the first one's error stands for all.
  const { code = '', syscall } = (error instanceof AggregateError ? error.errors[0] : error) as NodeJS.ErrnoException;
  const said = messageOf(error).trim() || code;
  const { host } = url;
  if (code === 'tunnel') return ['proxy', `The proxy ${proxy?.host} would not connect to ${host}: ${said}.`];
  if (proxy && (syscall === 'connect' || syscall === 'getaddrinfo'))
    return ['proxy', `The proxy ${proxy.host} could not be reached (${code}).`];
  if (syscall === 'getaddrinfo') return ['name', `The name ${url.hostname} could not be resolved (${code}).`];
  if (code === 'ECONNREFUSED') return ['refused', `The connection to ${host} was refused.`];
  if (syscall === 'connect' || (code === 'ETIMEDOUT' && !syscall))
    return ['no-route', `${host} could not be reached (${code}).`];
  if (UNTRUSTED.test(code)) return ['untrusted', `The certificate of ${host} is not trusted: ${said}.`];
  if (/CERT_/.test(code)) return ['certificate', `The certificate of ${host} is not valid: ${said}`];
  if (/wrong version number|packet length too long/.test(said)) return ['not-tls', `${host} does not speak TLS.`];
  if (/alert.*(certificate|unknown ca|handshake failure)/.test(said))
    return ['client-certificate', `${host} ended the TLS handshake: ${/alert [a-z ]+/.exec(said)?.[0]}.`];
  if (/^(ERR_SSL|ERR_TLS|EPROTO)/.test(code) || /before secure TLS/.test(said))
    return ['tls', `The TLS handshake with ${host} failed: ${said}`];
  if (code === 'ECONNRESET' || code === 'EPIPE')
    return ['cut', `The connection to ${host} was cut before the reply was complete.`];
  if (code.startsWith('HPE_')) return ['not-http', `What ${host} sent is not HTTP (${said}).`];
  return [undefined, `The request to ${host} failed: ${said}`];
}

export function networkTrouble(url: URL, error: unknown, proxy?: URL): Trouble {
  const [cause, message] = account(url, error, proxy);
  return { kind: 'transport', message, cause };
}

export const staleTrouble = ({ host }: URL): Trouble => ({
  kind: 'transport',
  cause: 'stale',
  message: `The connection to ${host}, kept from an earlier request, was cut before any reply. The server may not have seen this request.`,
});

export const statusLine = ({ statusCode, statusMessage = '' }: IncomingMessage): string =>
  `HTTP ${statusCode} ${statusMessage}`.trim();

/** Why a finished response counts as no reply. `body` is its start, if that was not a frame. */
export function statusTrouble(response: IncomingMessage, body: string): Trouble {
  const { statusCode: httpStatus = 0, headers } = response;
  const answered = `The server answered ${statusLine(response)}`;
  const html = /html/i.test(headers['content-type'] ?? '');
  const detail = html || body.trim() === '' ? '.' : `: ${body.trim().replace(/\s+/g, ' ')}`;
  if (httpStatus === 401)
    return { kind: 'sign-in', httpStatus, message: `${answered}, so it did not accept the credentials${detail}` };
  const message = `${answered} with ${html ? 'an HTML page, and ' : ''}no JSON-RPC reply${detail}`;
  return { kind: 'transport', httpStatus, message, cause: html ? 'html' : undefined };
}
