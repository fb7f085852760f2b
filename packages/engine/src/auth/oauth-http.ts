// The requests of a sign-in: recorded, masked, and checked at every hop.
import { isObject, messageOf, parseJson } from '@wirebench/wire';
import type { Client } from '../client.ts';
import { refusedAddress, refusedUrl } from '../http/address-check.ts';
import { hideInOAuthBody } from '../recording/oauth-fields.ts';
import { Refusal } from '../refusal.ts';
import { advice, StepFailure } from './checklist.ts';
import { readRefusal } from './demand.ts';

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Throws unless a URL that a server named may be fetched or opened. */
export function admitted(text: string): URL {
  const reason = refusedUrl(text);
  if (reason === undefined) return new URL(text);
  throw new StepFailure(
    `Refused to go to ${text}: ${reason}.`,
    advice('No honest sign-in leads there. Mend the server’s metadata, or do not trust this server.'),
  );
}

/** A response that is not the one hoped for, as evidence. */
export async function describeResponse(response: Response): Promise<{ text: string; code?: string }> {
  const { said, code } = readRefusal(await response.clone().text());
  return { text: [`HTTP ${response.status}`, said].filter(Boolean).join(', '), code };
}

/** Many servers write null for what they do not give, and the SDK would refuse the whole answer. */
async function withoutNulls(response: Response): Promise<Response> {
  const answer = parseJson(await response.clone().text());
  if (!isObject(answer)) return response;
  return Response.json(Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== null)));
}

export class OAuthHttp {
  constructor(
    private readonly client: Client,
    private readonly signal?: AbortSignal,
    /** Hears of each request's row in the traffic. */
    private readonly onRow?: (row: number | undefined) => void,
  ) {}

  /** A GET follows redirects anywhere that is admitted. A POST, which may hold credentials, stays within its origin. */
  async fetch(purpose: string, address: string | URL, init: RequestInit = {}): Promise<Response> {
    const body = init.body instanceof URLSearchParams ? init.body.toString() : init.body;
    if (typeof body === 'string') this.learnFrom(body);
    for (let url = admitted(String(address)), hops = 0; ; hops++) {
      const response = await this.once(purpose, url, { ...init, body });
      const location = response.headers.get('location');
      if (!REDIRECTS.has(response.status) || location === null) return response;
      const next = admitted(URL.parse(location, url.href)?.href ?? location);
      const objection = [
        hops === MOST_REDIRECTS && `That makes more than ${MOST_REDIRECTS} redirects.`,
        url.protocol === 'https:' && next.protocol === 'http:' && 'That would leave https.',
        body && next.origin !== url.origin && 'Credentials are never sent on to another origin.',
        body && response.status < 307 && `HTTP ${response.status} would turn the POST into a GET.`,
      ].find(Boolean);
      if (objection)
        throw new StepFailure(
          `${url.href} redirects to ${next.href}. ${objection}`,
          advice('The server’s metadata should name the final address.'),
        );
      url = next;
    }
  }

  /** Notes a secret that is about to be sent or shown. */
  readonly learn = (name: string, value: string): string => this.client.recorder.masker.noteCredential(name, value);

  private readonly learnFrom = (body: string): void => void hideInOAuthBody(body, this.learn);

  private async once(purpose: string, url: URL, init: RequestInit): Promise<Response> {
    const { target, network, recorder } = this.client;
    const headers = new Headers(init.headers);
    this.learn('dpop', headers.get('dpop') ?? '');
    // A gateway in front of the server may want its own headers on the metadata too.
    if (target.transport === 'http' && new URL(target.url).origin === url.origin)
      for (const [name, value] of target.headers) if (!headers.has(name)) headers.set(name, value);
    const before = recorder.folds.seq;
    try {
      const recording = { purpose, onBody: this.learnFrom, refuse: refusedAddress };
      const send = () => network.fetch(url, { ...init, headers, signal: this.signal }, recording);
      // Only a GET is safe to send twice.
      return await send().catch((error: unknown) => {
        if (!init.body && error instanceof Refusal && error.trouble?.cause === 'stale') return send();
        throw error;
      });
    } catch (error) {
      this.signal?.throwIfAborted();
      throw new StepFailure(
        messageOf(error),
        advice(`Check that ${url.origin} is running and can be reached from this machine.`),
      );
    } finally {
      const row = recorder.folds.rows.inOrder.findLast((each) => each.seq <= before || each.text?.startsWith(purpose));
      this.onRow?.(row && row.seq > before ? row.seq : undefined);
    }
  }

  /** For the SDK's functions. An answer that is not a success ends the step, in the server's own words. */
  forSdk(purpose: string, failed: (evidence: string, code?: string) => StepFailure) {
    let nonces = 0;
    return async (url: string | URL, init?: RequestInit): Promise<Response> => {
      const response = await this.fetch(purpose, url, init);
      const { text, code } = await describeResponse(response);
      // The SDK answers a first DPoP nonce by itself.
      const retried = code === 'use_dpop_nonce' && new Headers(init?.headers).has('dpop') && nonces++ === 0;
      if (retried) return response;
      if (response.ok && code === undefined) return withoutNulls(response);
      throw failed(`${String(url)} answered ${text}`, code);
    };
  }
}
