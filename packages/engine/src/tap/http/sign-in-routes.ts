// A host asks for a token for the URL that it knows, which is the tap's, and the server takes only tokens for its own.
// So the tap stands in for the authorization server as well, and puts the true `resource` into each request to it.
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { buildDiscoveryUrls, checkResourceAllowed } from '@modelcontextprotocol/client';
import {
  asArray,
  asString,
  asStrings,
  BoundedMap,
  type Header,
  isObject,
  type JsonObject,
  parseJson,
  webUrl,
} from '@wirebench/wire';
import { sameIssuer } from '../../auth/grant.ts';
import { refusedAddress, refusedUrl } from '../../http/address-check.ts';
import { isThisMachine } from '../../http/route.ts';
import { hideInOAuthBody } from '../../recording/oauth-fields.ts';
import { Refusal } from '../../refusal.ts';
import { plainReply } from './response-relay.ts';
import { RESOURCE_METADATA, type SignInFront, STAND_IN } from './sign-in-front.ts';
import { endToEnd, moved, ownOrigin, withHeaders } from './upstream.ts';

const MOST_REDIRECTS = 5;
const OF_THE_BODY: [string][] = [['Content-Length'], ['Transfer-Encoding'], ['Content-Encoding']];

/** An authorization server, and the URL under which the tap stands in for it. */
interface StandIn {
  base: string;
  issuer: string;
  metadata: JsonObject;
  /** It names itself in its redirect, where the host expects the tap's name; so that must pass through the tap too. */
  detour: boolean;
}

const keyOf = (issuer: string) => createHash('sha256').update(issuer).digest('hex').slice(0, 16);
const detourFor = (base: string, uri: string) => `${base}/callback/${Buffer.from(uri).toString('base64url')}`;

export class SignInRoutes {
  /** Only an issuer that the server has named is ever stood in for. */
  private readonly issuers = new BoundedMap<string, { issuer: string; metadata?: JsonObject }>(16);
  /** The host's own redirect URIs, by the detour that was put in their place. */
  private readonly detours = new BoundedMap<string, string>(16);

  constructor(private readonly front: SignInFront) {}

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(ownOrigin(request) + request.url);
    const { origin, pathname } = url;
    if (pathname.startsWith(RESOURCE_METADATA)) return relay(await this.resource(pathname, origin), response);
    const [key = '', step] = pathname.slice(pathname.indexOf(STAND_IN) + STAND_IN.length).split('/');
    const describing = pathname.includes('/.well-known/');
    const standIn = await this.standIn(key, origin, describing);
    if (!standIn)
      return plainReply(response, 404, 'The server names no such authorization server, or it has no metadata.');
    if (describing) return relay(Response.json(described(standIn)), response);
    if (step === 'authorize' || step === 'callback') {
      const location = step === 'authorize' ? this.authorize(standIn, url) : this.callback(standIn, url);
      return void response.writeHead(302, { Location: location, 'Cache-Control': 'no-store' }).end();
    }
    if (request.method !== 'POST' || (step !== 'token' && step !== 'register'))
      return plainReply(response, 404, 'There is no such step of signing in.');
    const headers = withHeaders(endToEnd(request), [
      ...OF_THE_BODY,
      ['Host'],
      ['Origin'],
      ['Cookie'],
      ['Accept-Encoding'],
    ]);
    const body = await textOf(request);
    const answer = step === 'token' ? this.token(standIn, headers, body) : this.register(standIn, headers, body);
    return relay(await answer, response);
  }

  /** The protected-resource metadata, as it would be if the tap were the server. */
  private async resource(path: string, origin: string): Promise<Response> {
    const { named, upstream } = this.front;
    const { url } = upstream;
    const found = await this.get('resource metadata', new URL(named ?? path, url).href);
    const metadata = found.ok ? parseJson(await found.clone().text()) : undefined;
    if (!isObject(metadata)) return found;
    const resource = asString(metadata.resource) ?? '';
    const requestedResource = url.origin + url.pathname.replace(/\/?$/, '/');
    // A document that the host would have refused is left for it to refuse.
    if (!webUrl(resource) || !checkResourceAllowed({ requestedResource, configuredResource: resource })) return found;
    const issuers = asStrings(metadata.authorization_servers);
    for (const issuer of issuers) this.issuers.set(keyOf(issuer), { issuer });
    return Response.json({
      ...metadata,
      resource: moved(resource.startsWith(url.origin) ? resource : new URL(resource).href, url.origin, origin),
      authorization_servers: issuers.map((issuer) => origin + STAND_IN + keyOf(issuer)),
      signed_metadata: undefined,
    });
  }

  private async standIn(key: string, origin: string, fresh: boolean): Promise<StandIn | undefined> {
    // A host that signed in through an earlier run of the tap comes straight here to refresh its token.
    for (const path of [this.front.upstream.url.pathname.replace(/\/$/, ''), ''])
      if (!this.issuers.has(key)) await this.resource(RESOURCE_METADATA + path, origin);
    const known = this.issuers.get(key);
    if (!known) return undefined;
    const { issuer } = known;
    if (fresh || !known.metadata) known.metadata = await this.discover(issuer);
    const { metadata } = known;
    if (!metadata) return undefined;
    const detour =
      metadata.authorization_response_iss_parameter_supported === true && 'registration_endpoint' in metadata;
    return { base: origin + STAND_IN + key, issuer: String(metadata.issuer), metadata, detour };
  }

  private async discover(issuer: string): Promise<JsonObject | undefined> {
    for (const { url } of buildDiscoveryUrls(this.admitted(issuer))) {
      const found = await this.get('authorization server metadata', url.href);
      const metadata = found.ok ? parseJson(await found.text()) : undefined;
      if (!isObject(metadata)) continue;
      // The host can no longer check this for itself.
      if (typeof metadata.issuer === 'string' && sameIssuer(metadata.issuer, issuer)) return metadata;
      throw new Refusal(`The metadata at ${url.href} is not that of the issuer ${issuer}.`);
    }
    return undefined;
  }

  private authorize(standIn: StandIn, url: URL): string {
    const to = this.admitted(String(standIn.metadata.authorization_endpoint));
    const uri = url.searchParams.get('redirect_uri');
    if (standIn.detour && uri !== null) this.detours.set(detourFor(standIn.base, uri), uri);
    for (const [name, value] of this.translated(standIn, url.searchParams)) to.searchParams.append(name, value);
    this.front.log.record({
      type: 'note',
      text: `The host’s sign-in goes on in the browser, at ${to.origin}${to.pathname}.`,
    });
    return to.href;
  }

  private callback({ base, issuer }: StandIn, { origin, pathname, searchParams }: URL): string {
    const uri = this.detours.get(origin + pathname);
    if (uri === undefined) throw new Refusal('This sign-in did not begin at this tap. Start it again from the host.');
    const to = new URL(uri);
    // Any other `iss` goes on as it is, for the host to refuse.
    for (const [name, value] of searchParams)
      to.searchParams.append(name, name === 'iss' && value === issuer ? base : value);
    return to.href;
  }

  private token(standIn: StandIn, headers: Header[], form: string): Promise<Response> {
    const body = this.translated(standIn, new URLSearchParams(form)).toString();
    return this.fetch('token', String(standIn.metadata.token_endpoint), { method: 'POST', headers, body });
  }

  private async register({ base, metadata, detour }: StandIn, headers: Header[], text: string): Promise<Response> {
    const client = parseJson(text);
    const send = (body: string) =>
      this.fetch('registration', String(metadata.registration_endpoint), { method: 'POST', headers, body });
    if (!detour || !isObject(client)) return send(text);
    const own = asArray(client.redirect_uris);
    const response = await send(
      JSON.stringify({ ...client, redirect_uris: own.map((uri) => detourFor(base, String(uri))) }),
    );
    const registered = response.ok ? parseJson(await response.clone().text()) : undefined;
    return isObject(registered)
      ? Response.json({ ...registered, redirect_uris: own }, { status: response.status })
      : response;
  }

  private translated({ base, detour }: StandIn, fields: URLSearchParams): URLSearchParams {
    const { origin } = this.front.upstream.url;
    return new URLSearchParams(
      [...fields].map(([name, value]): [string, string] => {
        if (name === 'resource') return [name, moved(value, new URL(base).origin, origin)];
        return [name, name === 'redirect_uri' && detour ? detourFor(base, value) : value];
      }),
    );
  }

  /** The host's own checks of where it is sent see only the tap, so they are made here. */
  private admitted(text: string): URL {
    const [url, server] = [webUrl(text), this.front.upstream.url];
    const reason =
      refusedUrl(text) ??
      (url && isThisMachine(url) && !isThisMachine(server)
        ? 'a remote server may not lead to this machine'
        : undefined) ??
      (url?.protocol === 'http:' && server.protocol === 'https:' && !isThisMachine(url)
        ? 'it is not https'
        : undefined);
    if (!url || reason !== undefined) throw new Refusal(`Refused to go to ${text}: ${reason}.`);
    return url;
  }

  private async get(purpose: string, address: string, hops = 0): Promise<Response> {
    const response = await this.fetch(purpose, address, { headers: [['Accept', 'application/json']] });
    const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
    return location === null || hops === MOST_REDIRECTS
      ? response
      : this.get(purpose, new URL(location, address).href, hops + 1);
  }

  private fetch(purpose: string, address: string, init: { method?: string; headers: Header[]; body?: string }) {
    const { upstream, log } = this.front;
    const url = this.admitted(address);
    const learn = (body: string) => void hideInOAuthBody(body, log.masker.noteCredential);
    learn(init.body ?? '');
    // A gateway in front of the server may want its own headers here too.
    const headers = withHeaders(url.origin === upstream.url.origin ? upstream.headers : [], init.headers);
    return upstream.network.fetch(url, { ...init, headers }, { purpose, onBody: learn, refuse: refusedAddress });
  }
}

function described({ base, metadata, detour }: StandIn): JsonObject {
  return {
    ...metadata,
    issuer: base,
    authorization_endpoint: 'authorization_endpoint' in metadata ? `${base}/authorize` : undefined,
    token_endpoint: `${base}/token`,
    registration_endpoint: 'registration_endpoint' in metadata ? `${base}/register` : undefined,
    // What the host would sign names the tap's URL, and a document that it hosts cannot list the detour.
    dpop_signing_alg_values_supported: undefined,
    pushed_authorization_request_endpoint: undefined,
    signed_metadata: undefined,
    ...(detour && { client_id_metadata_document_supported: undefined }),
  };
}

async function relay(from: Response, to: ServerResponse): Promise<void> {
  const body = Buffer.from(await from.arrayBuffer());
  const headers = withHeaders(
    [...from.headers],
    [['Transfer-Encoding'], ['Connection'], ['Set-Cookie'], ['Content-Length']],
  );
  to.writeHead(from.status, headers.flat()).end(body);
}
