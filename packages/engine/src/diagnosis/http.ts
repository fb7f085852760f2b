import { isIP } from 'node:net';
import { type DiagnosisStep, type HttpTarget, type ServerSpec, shellQuote } from '@wirebench/wire';
import type { Network } from '../http/network.ts';
import { isThisMachine } from '../http/route.ts';
import type { Cause, Trouble } from '../transports/transport.ts';
import {
  type Advice,
  type Cure,
  GARBLED,
  MODERN_ERROR,
  REFUSED_OPENING,
  revisionAdvice,
  stepsUpTo,
  waitLonger,
} from './advice.ts';

type Step = 'name' | 'TCP' | 'TLS' | 'HTTP' | 'sign-in' | 'era';

const EDIT_URL: Cure = { label: 'Edit the URL', edit: 'url' };
const EDIT_HEADERS: Cure = { label: 'Edit the headers', flags: '--header "Name: value"', edit: 'headers' };
const NAME_CA: Cure = { label: 'Name a CA file', flags: '--ca FILE', edit: 'tls' };
const NAME_CERT: Cure = { label: 'Name a client certificate', flags: '--cert FILE --key FILE', edit: 'tls' };

const BY_CAUSE: Partial<Record<Cause, [Step, string, ...Cure[]]>> = {
  name: ['name', 'Check its spelling, and whether it needs a VPN, or a proxy in HTTPS_PROXY.', EDIT_URL],
  proxy: ['TCP', 'Check HTTP_PROXY, HTTPS_PROXY and ALL_PROXY, or list this host in NO_PROXY.'],
  'no-route': [
    'TCP',
    'Check the address and the port, and whether a firewall, a VPN or a proxy stands between.',
    EDIT_URL,
  ],
  'tls-files': ['TLS', 'Name a file in PEM form that can be read.', { label: 'Edit the certificates', edit: 'tls' }],
  untrusted: [
    'TLS',
    'If you trust it, name the authority that signed it, or the certificate itself if it is self-signed.',
    NAME_CA,
  ],
  certificate: [
    'TLS',
    'Use a host name that the certificate covers, or renew it. If it has only just been issued, check this machine’s clock.',
    EDIT_URL,
  ],
  'client-certificate': ['TLS', 'The server may want a client certificate, or another one.', NAME_CERT],
  tls: [
    'TLS',
    'Check that the port serves HTTPS, and whether the server wants a client certificate.',
    NAME_CERT,
    EDIT_URL,
  ],
  address: ['HTTP', 'No honest server redirects there. Mend its redirect, or do not trust it.', EDIT_URL],
  'foreign-endpoint': [
    'HTTP',
    'Connect by the host name that the server gives itself, or have it send a relative path.',
    EDIT_URL,
  ],
};

const STALLED = { TCP: 'no-route', TLS: 'tls' } as const;

function tryUrl(target: HttpTarget, url: string, sameServer = true): Cure {
  // What was configured for one origin is not handed to another because a redirect named it.
  const change = (spec: ServerSpec): ServerSpec =>
    sameServer ? { ...spec, target: { ...target, url } } : { target: { ...target, url, headers: [] } };
  return { label: `Try ${url}`, flags: `--url ${shellQuote(url)}`, change };
}

const eitherTransport = (target: HttpTarget): Cure => ({
  label: 'Try either transport',
  flags: `--transport ${target.only === 'sse' ? 'http' : 'sse'}`,
  change: (spec) => ({ ...spec, target: { ...target, only: undefined } }),
});

/** The paths at which servers usually are, nearest first. */
function usualPaths(target: HttpTarget, url: URL): Cure[] {
  const base = url.pathname.replace(/\/(mcp|sse)?\/?$/, '');
  const paths = new Set(['/mcp', `${base}/mcp`, `${base}/sse`]);
  paths.delete(url.pathname);
  return [...paths].map((pathname) => tryUrl(target, Object.assign(new URL(url), { pathname }).href));
}

function byStatus(target: HttpTarget, url: URL, { httpStatus = 0, cause, message }: Trouble): Advice<Step> {
  const advise = (fix: string, ...cures: Cure[]): Advice<Step> => ({ failed: 'HTTP', fix, cures });
  if (httpStatus === 407) return advise('The proxy wants credentials. Put them in its URL, in HTTP_PROXY.');
  if (httpStatus === 429) return advise('The server is limiting requests. Wait, and connect again.');
  if (httpStatus === 421 || (httpStatus >= 400 && /\b(invalid|disallowed) host\b|host header/i.test(message)))
    return advise('The server does not accept this host name. Use the name that it is configured for.', EDIT_URL);
  if (httpStatus === 403) {
    const fix =
      'The server refuses this client. Check that the credentials have the rights that it needs, and any list of allowed addresses.';
    return { failed: 'sign-in', fix, cures: [EDIT_HEADERS] };
  }
  if (httpStatus >= 500) return advise('The server, or a gateway in front of it, is failing. Its log should say why.');
  if (target.only && (httpStatus === 405 || cause === 'old-transport' || (httpStatus === 400 && target.only === 'sse')))
    return advise(
      `Only ${target.only === 'sse' ? 'HTTP+SSE' : 'Streamable HTTP'} was tried, as the settings say. This URL may serve the other transport.`,
      eitherTransport(target),
      EDIT_URL,
    );
  const what = cause === 'html' && httpStatus < 400 ? 'This URL is a web page' : 'No MCP server answers at this path';
  if (httpStatus === 400 && cause !== 'html')
    return advise(
      'The server refused the request. Check the path, and any header or query parameter that it needs.',
      EDIT_URL,
      EDIT_HEADERS,
    );
  const cures = [...(target.only ? [eitherTransport(target)] : []), ...usualPaths(target, url), EDIT_URL];
  return advise(`${what}. Endpoints usually end in /mcp, and older ones in /sse.`, ...cures);
}

function advise(spec: ServerSpec, target: HttpTarget, url: URL, trouble: Trouble): Advice<Step> {
  const { cause, kind, elsewhere, httpStatus, answered } = trouble;
  const withScheme = (scheme: string) => tryUrl(target, target.url.replace(/^\s*https?/i, scheme));
  const known = cause && BY_CAUSE[cause];
  if (known) {
    const [failed, fix, ...cures] = known;
    return { failed, fix, cures };
  }
  if (cause === 'garbled') return GARBLED;
  if (cause === 'modern-error') return MODERN_ERROR;
  if (cause === 'revision') return revisionAdvice(spec);
  if (cause === 'refused') {
    const docker = isThisMachine(url) ? ' One in a container must publish its port.' : '';
    return { failed: 'TCP', fix: `Check that the server is running, and on that port.${docker}`, cures: [EDIT_URL] };
  }
  if (cause === 'not-tls') return { failed: 'TLS', fix: 'It may serve plain HTTP.', cures: [withScheme('http')] };
  if (cause === 'cut' || cause === 'stale' || cause === 'not-http') {
    const plain = url.protocol === 'http:';
    const fix = plain
      ? 'The port may serve HTTPS, or something other than HTTP.'
      : 'The server may have crashed, or may want a client certificate.';
    return { failed: 'HTTP', fix, cures: [plain ? withScheme('https') : NAME_CERT, EDIT_URL] };
  }
  if (cause === 'redirect') {
    const cures = elsewhere ? [tryUrl(target, elsewhere, new URL(elsewhere).origin === url.origin)] : [];
    return { failed: 'HTTP', fix: 'Connect to that URL itself, if you trust it.', cures: [...cures, EDIT_URL] };
  }
  if (kind === 'sign-in') {
    const own = url.username !== '' || target.headers.some(([name]) => /^authorization$/i.test(name));
    const fix = own
      ? 'Check that the Authorization header is current. Without it, Wirebench tries to sign in with OAuth.'
      : 'Sign in, or send a key or token in a header.';
    return { failed: 'sign-in', fix, cures: [EDIT_HEADERS] };
  }
  if (answered && (httpStatus ?? 200) < 403 && cause !== 'old-transport') return REFUSED_OPENING;
  if (kind !== 'timeout' && (httpStatus !== undefined || cause)) return byStatus(target, url, trouble);
  return {
    failed: 'HTTP',
    fix: 'Check that this URL is an MCP endpoint, and that the server is not stuck.',
    cures: kind === 'timeout' ? [waitLonger('Try again, and wait longer'), EDIT_URL] : [EDIT_URL],
  };
}

export function diagnoseHttp(
  spec: ServerSpec,
  target: HttpTarget,
  trouble: Trouble,
  { unanswered }: Network,
): [DiagnosisStep[], Advice] {
  const url = new URL(target.url);
  // A time limit may run out before the socket is open.
  const stalled = trouble.kind === 'timeout' && unanswered && STALLED[unanswered];
  const advice = advise(spec, target, url, stalled ? { ...trouble, cause: stalled } : trouble);
  // Nothing was tried where the settings were at fault.
  const tried = trouble.cause !== 'tls-files' && trouble.cause !== 'proxy';
  const secure = url.protocol === 'https:';
  const steps: Record<Step, string | null | undefined> = {
    name: tried && !isIP(url.hostname.replace(/^\[|\]$/g, '')) ? url.hostname : null,
    TCP: tried ? `port ${url.port || (secure ? 443 : 80)}` : null,
    TLS: secure ? undefined : null,
    HTTP: trouble.httpStatus === undefined ? undefined : String(trouble.httpStatus),
    'sign-in': undefined,
    era: undefined,
  };
  return [stepsUpTo(advice.failed, steps), advice];
}
