import type { IncomingMessage } from 'node:http';
import { webUrl } from '@wirebench/wire';
import type { Trouble } from '../transports/transport.ts';
import { refusedUrl } from './address-check.ts';
import { isThisMachine } from './route.ts';
import { statusLine } from './trouble.ts';

const MAX_HOPS = 5;

export const isRedirect = ({ statusCode = 0, headers }: IncomingMessage): boolean =>
  [301, 302, 303, 307, 308].includes(statusCode) && headers.location !== undefined;

/** A host that the person chose may be link-local. No server may lead to another that is. */
const refusedHost = (from: URL, to: URL) => (to.hostname === from.hostname ? undefined : refusedUrl(to.href));

/** Why a request may not go on from one URL to the next. */
export function barredHop(method: string, status: number, from: URL, to: URL): string | undefined {
  const refused = refusedHost(from, to);
  if (refused) return refused;
  if (method !== 'GET' && status < 307) return `a client would turn the ${method} into a GET`;
  if (from.protocol === 'https:' && to.protocol === 'http:') return 'it would leave TLS';
  if (isThisMachine(to) && !isThisMachine(from)) return 'it leads from another machine to this one';
  return undefined;
}

/** Where a redirect leads, or the reason why it is not followed. */
export function nextHop(method: string, from: URL, response: IncomingMessage, hops: number): URL | Trouble {
  const { statusCode: httpStatus = 0, headers } = response;
  const { location = '' } = headers;
  const to = webUrl(location, from.href);
  const loop = hops > MAX_HOPS ? `it comes after ${MAX_HOPS} others` : undefined;
  const why = to ? (barredHop(method, httpStatus, from, to) ?? loop) : 'it is not an http or https URL';
  if (to && !why) return Object.assign(to, { username: '', password: '' });
  const message = `The server answered ${statusLine(response)}, with a redirect to ${to?.href ?? location}. It was not followed: ${why}.`;
  if (to && refusedHost(from, to)) return { kind: 'transport', httpStatus, message, cause: 'address' };
  return { kind: 'transport', httpStatus, message, cause: 'redirect', elsewhere: loop ? undefined : to?.href };
}

/** Whether later requests may go straight to `to`: the move is permanent, or only adds or drops the last slash. */
export const isLasting = (status: number | undefined, from: URL, to: URL): boolean =>
  status === 308 || from.href.replace(/\/(?=\?|$)/, '') === to.href.replace(/\/(?=\?|$)/, '');
