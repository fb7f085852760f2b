// Where the browser comes back to: a loopback listener of its own, open only while one sign-in waits.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, type OAuthSettings, webUrl } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';

const USUAL = 'http://127.0.0.1:6279/callback';
/** A browser may take either address for `localhost`. */
const LOOPBACK: Partial<Record<string, string[]>> = {
  '127.0.0.1': ['127.0.0.1'],
  '[::1]': ['::1'],
  localhost: ['127.0.0.1', '::1'],
};
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  connection: 'close',
};
const STYLE =
  ':root { color-scheme: light dark; font: 16px/1.5 system-ui } main { max-width: 32rem; margin: 15vh auto }';

const escaped = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function show(response: ServerResponse, status: number, title: string, text: string): void {
  const head = `<title>Wirebench: ${escaped(title)}</title><style>${STYLE}</style>`;
  const main = `<main><h1>${escaped(title)}</h1><p>${escaped(text)}</p></main>`;
  response.writeHead(status, HEADERS).end(`<!doctype html><html lang="en">${head}${main}</html>`);
}

/** The redirect URI to register. `earlier` is the one that this client used before. */
export function redirectUriFor({ redirectUri, callbackPort }: OAuthSettings, earlier = USUAL): string {
  const url = webUrl(redirectUri ?? earlier);
  if (url?.protocol !== 'http:' || !Object.hasOwn(LOOPBACK, url.hostname))
    throw new StepFailure(
      `Wirebench cannot listen at the redirect URI ${redirectUri}.`,
      advice(`Use http with 127.0.0.1, localhost or [::1], such as ${USUAL}.`),
    );
  if (callbackPort === undefined) return redirectUri ?? earlier;
  url.port = String(callbackPort);
  return url.href;
}

/**
 * For a client that is about to be registered. Where no `iss` will say who answered, each issuer has a path of its own,
 * so that one cannot pass off another's code as its own (RFC 8252, 8.10).
 */
export const redirectUriOf = ({ issuer, sendsIss }: { issuer: string; sendsIss: boolean }): string =>
  sendsIss ? USUAL : `${USUAL}/${createHash('sha256').update(issuer).digest('hex').slice(0, 16)}`;

const lacksFamily = (error: unknown) =>
  ['EADDRNOTAVAIL', 'EAFNOSUPPORT'].includes((error as NodeJS.ErrnoException).code ?? '');
const portOf = (server: Server) => (server.address() as AddressInfo).port;

/** Listens at one port on each of a host's addresses that this machine has. */
async function listen(hostname: string, port: number): Promise<[Server, ...Server[]]> {
  const servers: Server[] = [];
  let failure: unknown;
  for (const address of LOOPBACK[hostname] ?? []) {
    const server = createServer();
    try {
      await once(server.listen(servers[0] ? portOf(servers[0]) : port, address), 'listening');
      servers.push(server);
    } catch (error) {
      failure = error;
      if (lacksFamily(error)) continue;
      // Whoever has the port at this address could be handed the code.
      for (const open of servers.splice(0)) open.close();
      break;
    }
  }
  const [first, ...others] = servers;
  if (!first) throw failure;
  return [first, ...others];
}

export class Callback {
  readonly state = randomBytes(24).toString('base64url');
  /** The query of the first visit that has the right `state`. */
  readonly answer: Promise<URLSearchParams>;
  /** Hears of a visit whose `state` is wrong. The wait goes on, since anyone can make one. */
  onStray?: () => void;
  private answered!: (query: URLSearchParams) => void;
  private readonly browsers: ServerResponse[] = [];

  /** Unless the person chose them, a busy port gives way to a free one, and a missing IPv4 to IPv6. */
  static async open(settings: OAuthSettings, earlier?: string): Promise<Callback> {
    const wanted = redirectUriFor(settings, earlier);
    const url = new URL(wanted);
    const chosen = settings.redirectUri !== undefined || settings.callbackPort !== undefined;
    const port = Number(url.port || 80);
    const servers = await listen(url.hostname, port)
      .catch((error: unknown) => {
        if (settings.redirectUri !== undefined || !lacksFamily(error)) throw error;
        url.hostname = url.hostname === '[::1]' ? '127.0.0.1' : '[::1]';
        return listen(url.hostname, port);
      })
      .catch((error: unknown) => {
        if (!chosen) return listen(url.hostname, 0);
        throw new StepFailure(
          `Wirebench cannot listen at ${wanted}: ${messageOf(error)}`,
          advice('End the program that has this port, or choose another callback port.'),
        );
      });
    url.port = String(portOf(servers[0]));
    // A redirect URI is compared as text, so it keeps the person's spelling.
    return new Callback(servers, url.href === new URL(wanted).href ? wanted : url.href);
  }

  private constructor(
    private readonly servers: Server[],
    readonly redirectUri: string,
  ) {
    this.answer = new Promise((resolve) => (this.answered = resolve));
    const { origin, pathname } = new URL(redirectUri);
    const visit: RequestListener = ({ url: path = '' }, response) => {
      const url = webUrl(origin + path);
      if (url?.pathname !== pathname) show(response, 404, 'Not found', 'This address only finishes a sign-in.');
      else if (this.take(url)) this.browsers.push(response);
      else
        show(response, 400, 'Not this sign-in', 'The state is not that of the sign-in that Wirebench is waiting for.');
    };
    for (const server of servers) server.on('request', visit);
  }

  /** Whether this address answers the sign-in. */
  take({ origin, pathname, searchParams }: URL): boolean {
    const own = new URL(this.redirectUri);
    const right = origin === own.origin && pathname === own.pathname && searchParams.get('state') === this.state;
    if (right) this.answered(searchParams);
    else this.onStray?.();
    return right;
  }

  /** Tells the browser how the sign-in ended, and stops listening. */
  close(failure?: string): void {
    for (const browser of this.browsers) {
      if (failure === undefined) show(browser, 200, 'Signed in', 'You can close this tab and go back to Wirebench.');
      else
        show(
          browser,
          400,
          'The sign-in failed',
          `${failure.replace(/\.?$/, '.')} You can close this tab and try again in Wirebench.`,
        );
    }
    for (const server of this.servers) server.close();
    // Browsers open spare connections, which would keep the process alive.
    const told = this.browsers.filter(({ closed }) => !closed).map((browser) => once(browser, 'close'));
    void Promise.allSettled(told).then(() => {
      for (const server of this.servers) server.closeAllConnections();
    });
  }
}
