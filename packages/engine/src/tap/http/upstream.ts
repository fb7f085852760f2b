// What differs between a request to the tap and the same request to the server: the origin, and the hop's own headers.
import type { ClientRequest, IncomingMessage } from 'node:http';
import type { Header, HttpTarget } from '@wirebench/wire';
import { basicAuthOf } from '../../http/basic-auth.ts';
import { headersOf } from '../../http/exchange.ts';
import type { Network } from '../../http/network.ts';
import { lookup } from '../../http/route.ts';
import { networkTrouble } from '../../http/trouble.ts';
import type { Trouble } from '../../transports/transport.ts';

const ONE_HOP = /^(connection|keep-alive|proxy-(connection|authorization|authenticate)|te|trailer|upgrade|expect)$/i;

/** The same URL at another origin, if it is at this one. */
export const moved = (url: string, from: string, to: string): string =>
  url.startsWith(from) && /^([/?#]|$)/.test(url.slice(from.length)) ? to + url.slice(from.length) : url;

/** The tap's origin, by the name that the host knows it under. */
export const ownOrigin = ({ headers }: IncomingMessage): string => `http://${headers.host}`;

/** Each of `changes` takes the place of all with its name; one without a value only removes them. */
export function withHeaders(headers: Header[], changes: [name: string, value?: string][]): Header[] {
  const names = new Set(changes.map(([name]) => name.toLowerCase()));
  return [
    ...headers.filter(([name]) => !names.has(name.toLowerCase())),
    ...changes.flatMap(([name, value]): Header[] => (value === undefined ? [] : [[name, value]])),
  ];
}

export const endToEnd = (message: IncomingMessage): Header[] =>
  headersOf(message).filter(([name]) => !ONE_HOP.test(name));

export interface RequestHead {
  method: string;
  /** With the query, as the host wrote it. */
  path: string;
  headers: Header[];
}

/** The one server that an HTTP tap leads to. */
export class Upstream {
  readonly url: URL;
  /** Sent with every request, in place of the host's of the same name. */
  readonly headers: Header[];
  private proxy?: URL;

  constructor(
    target: HttpTarget,
    readonly network: Network,
  ) {
    const url = new URL(target.url);
    const basic = basicAuthOf(url);
    url.username = url.password = url.hash = '';
    this.url = url;
    this.headers = withHeaders(basic ? [basic] : [], target.headers);
  }

  headFor(request: IncomingMessage): RequestHead {
    const { host, origin, pathname, search } = this.url;
    const { method = 'GET', url: path = '/' } = request;
    const headers = endToEnd(request).map(([name, value]): Header => {
      if (/^host$/i.test(name)) return [name, host];
      return [name, /^origin$/i.test(name) ? origin : value];
    });
    // A key in the server's query need not be in the host's config as well.
    return { method, path: path === pathname ? path + search : path, headers: withHeaders(headers, this.headers) };
  }

  async send({ method, path, headers }: RequestHead): Promise<ClientRequest> {
    const route = await this.network.route(this.url, true);
    this.proxy = route.proxy;
    const request = route.request(this.url, { method, path, agent: route.agent, lookup: lookup(), setHost: false });
    for (const [name, value] of headers) request.appendHeader(name, value);
    return request;
  }

  trouble(error: unknown): Trouble {
    return networkTrouble(this.url, error, this.proxy);
  }
}
