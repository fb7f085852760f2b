import type { EventBody, TlsFiles } from '@wirebench/wire';
import type { Masker } from '../recording/masker.ts';
import type { Route } from './route.ts';

export interface FetchOptions {
  /** Names the request in the traffic: "token", "resource metadata". */
  purpose: string;
  /** Hears the response's text before it is recorded, so that the masker can learn the secrets in it. */
  onBody?: (text: string) => void;
  /** Given each address that the host's name resolves to, before any is connected to. Gives a reason to refuse. */
  refuse?: (address: string) => string | undefined;
}

/** One server's way onto the network: its proxy, its certificates and its open sockets. */
export class Network {
  /** The step that the latest new socket has not got past, if any. */
  unanswered?: 'TCP' | 'TLS';
  private readonly routes = new Map<string, Promise<Route>>();
  private readonly unfinished = new Set<() => void>();

  constructor(
    readonly recorder: { masker: Masker; record(body: EventBody): { event: { seq: number } } },
    private readonly tls: TlsFiles = {},
  ) {}

  /** The client certificate is presented only where `identify` is true. */
  route(url: URL, identify: boolean): Promise<Route> {
    const key = `${identify} ${url.origin}`;
    const known = this.routes.get(key);
    if (known) return known;
    const route = this.open(url, identify ? this.tls : { ca: this.tls.ca });
    this.routes.set(key, route);
    route.catch(() => this.routes.delete(key));
    return route;
  }

  /** One recorded exchange, with both bodies. It follows no redirect, and rejects with a `Refusal` that has `trouble`. */
  async fetch(url: URL, init: RequestInit, options: FetchOptions): Promise<Response> {
    return (await import('./fetch.ts')).recordedFetch(this, url, init, options);
  }

  /** `abort` is called on closing, unless the function that this gives is called first. */
  track(abort: () => void): () => void {
    this.unfinished.add(abort);
    return () => this.unfinished.delete(abort);
  }

  /** Drops the sockets that are not in use. Later requests read the certificates again. */
  forgetRoutes(): void {
    for (const route of this.routes.values())
      route.then(
        (each) => each.dropUnused(),
        () => {},
      );
    this.routes.clear();
  }

  close(): void {
    for (const abort of this.unfinished) abort();
    this.forgetRoutes();
  }

  private async open(url: URL, tls: TlsFiles): Promise<Route> {
    const route = await (await import('./route.ts')).routeTo(url, tls);
    if (route.proxy) {
      this.recorder.masker.learn({ transport: 'http', url: route.proxy.href, headers: [] });
      this.recorder.record({ type: 'note', text: `Requests to ${url.host} go through the proxy ${route.proxy.host}.` });
    }
    return route;
  }
}
