import * as z from 'zod';
import { askConsent, takeAnswer } from './consent.ts';
import { metadata, register, revoke, token } from './endpoints.ts';
import { BROWSE, Ledger, ORDER } from './ledger.ts';

const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
const Ordering = z.object({
  method: z.literal('tools/call'),
  params: z.object({ name: z.enum(['order_book', 'pay_order', 'cancel_order']) }),
});

const jsonOf = (request: Request): Promise<unknown> => request.json().catch(() => undefined);
const formOf = async (request: Request) => new URLSearchParams(await request.text());

/** Stands before the MCP endpoint at `path`, and is its authorization server too, at the same origin. */
export class Gate {
  readonly #ledger = new Ledger();

  constructor(private readonly path: string) {}

  /** Gives nothing if the request may go on to the shop. */
  async answer(request: Request): Promise<Response | undefined> {
    const url = new URL(request.url);
    const { origin, pathname } = url;
    const resource = origin + this.path;
    switch (`${request.method} ${pathname}`) {
      case `GET ${RESOURCE_METADATA}${this.path}`:
        return Response.json({ resource, authorization_servers: [origin], scopes_supported: [BROWSE] });
      case 'GET /.well-known/oauth-authorization-server':
        return metadata(origin);
      case 'POST /register':
        return register(this.#ledger, await jsonOf(request));
      case 'GET /authorize':
        return askConsent(this.#ledger, url, resource);
      case 'POST /authorize':
        return takeAnswer(this.#ledger, origin, await formOf(request));
      case 'POST /token':
        return token(this.#ledger, origin, await formOf(request));
      case 'POST /revoke':
        return revoke(this.#ledger, await formOf(request));
      default:
        return pathname === this.path ? this.#guard(request, origin) : undefined;
    }
  }

  async #guard(request: Request, origin: string): Promise<Response | undefined> {
    const challenge = (status: number, scope: string, why: string, error?: string) => {
      const params = [`resource_metadata="${origin}${RESOURCE_METADATA}${this.path}"`, `scope="${scope}"`];
      if (error) params.push(`error="${error}"`, `error_description="${why}"`);
      return new Response(why, { status, headers: { 'www-authenticate': `Bearer ${params.join(', ')}` } });
    };
    const given = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
    if (given === undefined) return challenge(401, BROWSE, 'Sign in to use the bookshop.');
    const consent = this.#ledger.consentBehind(given);
    if (consent?.resource !== origin + this.path)
      return challenge(401, BROWSE, 'The token is unknown, expired or revoked.', 'invalid_token');
    // One request may hold a batch.
    const orders = [await jsonOf(request.clone())].flat().some((message) => Ordering.safeParse(message).success);
    const needed = orders ? ORDER : BROWSE;
    if (consent.scopes.includes(needed)) return undefined;
    return challenge(403, needed, `${orders ? 'Ordering' : 'Browsing'} needs more access.`, 'insufficient_scope');
  }
}
