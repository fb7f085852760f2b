// Where the browser comes back to: a loopback listener of its own, open only while one sign-in waits.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, type OAuthSettings, webUrl } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';

const USUAL = 'http://127.0.0.1:6279/callback';
const LOOPBACK: Partial<Record<string, string>> = { '127.0.0.1': '127.0.0.1', localhost: '127.0.0.1', '[::1]': '::1' };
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

export class Callback {
  readonly state = randomBytes(24).toString('base64url');
  /** The query of the first visit that has the right `state`. */
  readonly answer: Promise<URLSearchParams>;
  /** Hears of a visit whose `state` is wrong. The wait goes on, since anyone can make one. */
  onStray?: () => void;
  private answered!: (query: URLSearchParams) => void;
  private readonly browsers: ServerResponse[] = [];

  /** If the port is busy and the person did not choose it, a free one is taken. */
  static async open(settings: OAuthSettings, earlier?: string): Promise<Callback> {
    const wanted = redirectUriFor(settings, earlier);
    const url = new URL(wanted);
    const chosen = settings.redirectUri !== undefined || settings.callbackPort !== undefined;
    const listen = async (port: number) => {
      const server = createServer();
      await once(server.listen(port, LOOPBACK[url.hostname]), 'listening');
      return server;
    };
    const port = Number(url.port || 80);
    const server = await listen(port).catch((error: unknown) => {
      if (!chosen) return listen(0);
      throw new StepFailure(
        `Wirebench cannot listen at ${wanted}: ${messageOf(error)}`,
        advice('End the program that has this port, or choose another callback port.'),
      );
    });
    const taken = (server.address() as AddressInfo).port;
    url.port = String(taken);
    return new Callback(server, taken === port ? wanted : url.href);
  }

  private constructor(
    private readonly server: Server,
    readonly redirectUri: string,
  ) {
    this.answer = new Promise((resolve) => (this.answered = resolve));
    const { origin, pathname } = new URL(redirectUri);
    server.on('request', ({ url: path = '' }, response) => {
      const url = webUrl(origin + path);
      if (url?.pathname !== pathname) show(response, 404, 'Not found', 'This address only finishes a sign-in.');
      else if (this.take(url)) this.browsers.push(response);
      else
        show(response, 400, 'Not this sign-in', 'The state is not that of the sign-in that Wirebench is waiting for.');
    });
  }

  /** Whether this address answers the sign-in. */
  take({ searchParams }: URL): boolean {
    const right = searchParams.get('state') === this.state;
    if (right) this.answered(searchParams);
    else this.onStray?.();
    return right;
  }

  /** Tells the browser how the sign-in ended, and stops listening. */
  close(failure?: string): void {
    for (const browser of this.browsers) {
      if (failure === undefined) show(browser, 200, 'Signed in', 'You can close this tab and go back to Wirebench.');
      else show(browser, 400, 'The sign-in failed', failure);
    }
    this.server.close();
    // Browsers open spare connections, which would keep the process alive.
    const told = this.browsers.filter(({ closed }) => !closed).map((browser) => once(browser, 'close'));
    void Promise.allSettled(told).then(() => this.server.closeAllConnections());
  }
}
