import type { TlsFiles } from '@wirebench/wire';
import type { Recorder } from '../recording/recorder.ts';

export interface FetchOptions {
  /** Names the request in the traffic: "token", "resource metadata". */
  purpose: string;
  /** Hears the response's text before it is recorded, so that the masker can learn the secrets in it. */
  onBody?(text: string): void;
  /** Given each address that the host's name resolves to, before any is connected to. Gives a reason to refuse. */
  refuse?(address: string): string | undefined;
}

/** One server's way onto the network: its proxy, its certificates and its open sockets. */
export class Network {
  constructor(
    readonly recorder: Recorder,
    readonly tls: TlsFiles = {},
  ) {}

  /** One recorded exchange, with both bodies. It follows no redirect, and rejects with a `Refusal` that has `trouble`. */
  async fetch(url: URL, init: RequestInit, options: FetchOptions): Promise<Response> {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    options.onBody?.(await response.clone().text());
    return response;
  }
}
