// The steps of a sign-in, from a challenge to a stored grant. This is the way in to all that needs the SDK.
import type { OAuthSettings, SignInRequest } from '@wirebench/wire';
import { type Attempt, meets } from './attempt.ts';
import { BrowserGrant, documentClient, requirePkce } from './browser-grant.ts';
import { advice, StepFailure } from './checklist.ts';
import { readPrivateKey } from './client-proof.ts';
import { scopesIn } from './demand.ts';
import {
  type AuthorizationServer,
  defaultServer,
  findResource,
  findServer,
  type ProtectedResource,
} from './discovery.ts';
import { newDpopKey } from './dpop.ts';
import { chosenKind, type Grant, isStale, type OAuthClient, type Parties, sameIssuer } from './grant.ts';
import { admitted, OAuthHttp } from './oauth-http.ts';
import { explainSdkError } from './sdk-forms.ts';
import {
  adviceOn,
  enterpriseAssertion,
  proofIn,
  refresh,
  requestTokens,
  requireSecure,
  type Tokens,
} from './tokens.ts';

export { dpopSession } from './dpop.ts';
export { OAuthHttp } from './oauth-http.ts';
export { refresh, revoke } from './tokens.ts';

const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';

export interface Obtained {
  grant: Grant;
  by: 'store' | 'refresh' | 'grant';
}

interface Guard extends ProtectedResource {
  server: AuthorizationServer;
  guessed: boolean;
}

function kindOf(settings: OAuthSettings, { grantTypes, authorizationEndpoint }: AuthorizationServer): Grant['kind'] {
  const chosen = chosenKind(settings);
  if (chosen) return chosen;
  const noBrowser = !authorizationEndpoint || (grantTypes.length > 0 && !grantTypes.includes('authorization_code'));
  return noBrowser && (settings.clientSecret || settings.privateKeyFile) ? 'client_credentials' : 'authorization_code';
}

const describeTokens = ({ type, scopes, refreshToken }: Tokens) =>
  [type, scopes.length > 0 && `scope ${scopes.join(' ')}`, refreshToken && 'with a refresh token']
    .filter(Boolean)
    .join(', ');

class Flow {
  private readonly http: OAuthHttp;

  constructor(private readonly attempt: Attempt) {
    this.http = new OAuthHttp(attempt.client, attempt.signal, (row) => attempt.checklist.link(row));
  }

  async run(): Promise<Obtained> {
    const { store, settings } = this.attempt;
    const guard = await this.discover();
    const earlier = store.find(guard.server.issuer, guard.resource, settings);
    return (earlier && (await this.reuse(earlier))) ?? this.grant(guard, earlier);
  }

  /** Done afresh for each challenge, since a server may have moved to another issuer. */
  private async discover(): Promise<Guard> {
    const { checklist, store, settings, need } = this.attempt;
    const { origin } = new URL(store.endpoint);
    checklist.begin('resource');
    const described = await findResource(this.http, store.endpoint, need.demand.resourceMetadata);
    if (described.found) checklist.mark('passed', described.found.resource);
    else checklist.mark('skipped', 'None, so the server is taken to be its own issuer, as in 2025-03-26');
    const own = {
      resource: store.endpoint.replace(/(?<=\/\/[^/]+)\/$/, ''),
      issuers: [],
      scopes: [],
      needsDpop: false,
      dpopAlgorithms: [],
    };
    const resource: ProtectedResource = described.found ?? own;

    checklist.begin('issuer');
    const preferred = settings.issuer ?? store.current(settings)?.service.issuer ?? '';
    const named = resource.issuers.find((each) => sameIssuer(each, preferred)) ?? resource.issuers[0];
    const issuer = named ?? settings.issuer ?? origin;
    // Metadata that came over plain http could name anyone's endpoints.
    if (admitted(issuer).origin !== origin) requireSecure(issuer);
    const search = await findServer(this.http, issuer);
    if (!search.found && (named !== undefined || issuer !== origin))
      throw new StepFailure(
        `No metadata: ${search.misses}.`,
        advice(`${issuer} must publish its metadata at one of these addresses. Check that it is the issuer’s URL.`),
      );
    if (search.found) checklist.mark('passed', search.found.issuer);
    else this.withoutMetadata(described.found ? undefined : described.misses);
    return { ...resource, server: search.found ?? defaultServer(origin), guessed: !search.found };
  }

  /** Only a person's wish, or a token from there, is reason to try the default endpoints. */
  private withoutMetadata(misses: string | undefined): void {
    const { checklist, need, invited, settings } = this.attempt;
    if (need.demand.resourceMetadata !== undefined || misses === undefined) {
      checklist.mark('pending');
      checklist.begin('resource');
      throw new StepFailure(
        misses === undefined ? 'It names no authorization_servers.' : `No metadata: ${misses}.`,
        advice('The server must publish protected resource metadata that names its authorization server.'),
      );
    }
    if (!invited && need.rejected === undefined && settings.clientId === undefined)
      throw new StepFailure('The server publishes no OAuth metadata at all.', { kind: 'header', untried: true });
    checklist.mark('skipped', 'No metadata, so the default endpoints of 2025-03-26 are tried');
  }

  /** A token that another process or endpoint has got, or else a refreshed one, spares the person a sign-in. */
  private async reuse(earlier: Grant): Promise<Obtained | undefined> {
    const { checklist, store, settings, need, client } = this.attempt;
    const enough = !need.stepUp || meets(earlier, need);
    const usable = meets(earlier, need) && !isStale(earlier);
    if (!enough || !(usable || (need.mayRefresh && earlier.refreshToken))) return undefined;
    checklist.begin('token');
    try {
      // A refresh is never cancelled: its answer may hold the only valid refresh token.
      const http = new OAuthHttp(client, undefined, (row) => checklist.link(row));
      if (!usable) await refresh(http, store, earlier, settings);
    } catch (error) {
      checklist.mark('pending', `The refresh failed. ${explainSdkError(error)}`);
      return undefined;
    }
    const grant = await store.edit(earlier, (latest) => {
      latest.endpoints = [...new Set([...latest.endpoints, store.endpoint])];
    });
    return grant && this.reused(grant, usable ? 'store' : 'refresh');
  }

  private reused(grant: Grant, by: 'store' | 'refresh'): Obtained {
    const { checklist } = this.attempt;
    checklist.turnTo('token');
    checklist.mark('passed', `${by === 'store' ? 'Stored' : 'Refreshed'}: ${describeTokens(grant)}`);
    checklist.skip('client', grant.client?.id ?? 'None');
    checklist.skip('consent', 'Given earlier');
    return { grant, by };
  }

  private async grant(guard: Guard, earlier: Grant | undefined): Promise<Obtained> {
    const { attempt, http } = this;
    const { checklist, store, settings } = attempt;
    const { server, resource, guessed } = guard;
    const kind = kindOf(settings, server);
    checklist.turnTo('issuer');
    requireSecure(server.tokenEndpoint);
    if (kind === 'authorization_code') requirePkce(server);

    checklist.begin('client');
    const bound = kind === 'authorization_code' ? settings.clientId : (settings.clientId ?? '');
    const client =
      this.ownClient(server.issuer, bound, earlier) ??
      (kind === 'enterprise' ? documentClient(settings, server) : undefined);
    const request = this.request(guard, earlier, kind);
    const dpopKey = this.wantsDpop(guard, earlier)
      ? await newDpopKey(server.dpopAlgorithms, guard.dpopAlgorithms)
      : undefined;
    const { issuer, tokenEndpoint, revocationEndpoint, authMethods, revocationAuthMethods, signingAlgorithms } = server;
    const service = {
      issuer,
      tokenEndpoint,
      revocationEndpoint,
      authMethods,
      revocationAuthMethods,
      signingAlgorithms,
    };
    const parties = { service, resource, client, dpopKey };
    const keep = async (tokens: Tokens): Promise<Obtained> => {
      const grant: Grant = { ...parties, ...tokens, kind, asked: request.scopes, endpoints: [] };
      await store.save(grant, bound);
      checklist.mark('passed', describeTokens(tokens));
      return { grant, by: 'grant' };
    };
    if (kind !== 'authorization_code') return keep(await this.withoutBrowser(kind, parties, request.scopes));
    const browser = new BrowserGrant(attempt, http, { ...parties, service: server, request, earlier, guessed });
    const known = browser.knownClient();
    const meanwhile = await attempt.invitation(request);
    return meanwhile ? this.reused(meanwhile, 'store') : browser.run(known, keep);
  }

  /** The person's credentials go to one issuer only: the one that they name, or else the first that took them. */
  private ownClient(issuer: string, clientId: string | undefined, earlier: Grant | undefined): OAuthClient | undefined {
    const { settings, store } = this.attempt;
    const expected = settings.issuer ?? (clientId === undefined ? undefined : store.boundIssuer(clientId));
    if (expected !== undefined && !sameIssuer(expected, issuer))
      throw new StepFailure(
        `Your credentials belong to ${expected}, but the server now names ${issuer}. They were not sent.`,
        advice(`If they are valid there, set the issuer to ${issuer}: in the server’s settings, or with --issuer.`),
      );
    if (settings.privateKeyFile !== undefined) readPrivateKey(settings.privateKeyFile);
    return clientId ? { ...earlier?.client, id: clientId, own: true, ...proofIn(settings) } : undefined;
  }

  private request({ server, scopes: listed }: Guard, earlier: Grant | undefined, kind: Grant['kind']): SignInRequest {
    const { settings, need } = this.attempt;
    const demanded = need.demand.scopes;
    const suggested = demanded.length > 0 ? demanded : listed;
    const own = settings.scopes?.length ? settings.scopes : undefined;
    // What was asked for before is kept, or a step-up for one operation would lose the others.
    const wanted = need.stepUp
      ? [...(earlier?.asked ?? own ?? []), ...suggested]
      : (own ?? [...(earlier?.asked ?? []), ...suggested]);
    const offline = kind === 'authorization_code' && wanted.length > 0 && server.scopes.includes('offline_access');
    const scopes = [...new Set([...wanted, ...(offline ? ['offline_access'] : [])])];
    const added = need.stepUp ? suggested.filter((scope) => !earlier?.scopes.includes(scope)) : [];
    return { issuer: server.issuer, scopes, added };
  }

  private wantsDpop({ needsDpop }: Guard, earlier: Grant | undefined): boolean {
    const { schemes } = this.attempt.need.demand;
    const demanded = needsDpop || (schemes.includes('dpop') && !schemes.includes('bearer'));
    return this.attempt.settings.dpop ?? (demanded || earlier?.type === 'DPoP');
  }

  private async withoutBrowser(kind: Grant['kind'], parties: Parties, scopes: string[]): Promise<Tokens> {
    const { checklist, settings } = this.attempt;
    const { client } = parties;
    if (kind === 'client_credentials' && !client?.secret && !client?.privateKeyFile)
      throw new StepFailure(
        'The client credentials grant has no credentials.',
        advice('Give a client ID, and its secret or private key.'),
      );
    if (kind === 'jwt_bearer' && !settings.assertion)
      throw new StepFailure(
        'The JWT bearer grant has no assertion.',
        advice('Give the JWT that was issued to this workload.'),
      );
    checklist.mark(client ? 'passed' : 'skipped', client ? `${client.id} (your own)` : 'None');
    let scope = scopes.join(' ') || undefined;
    let assertion = kind === 'jwt_bearer' ? settings.assertion : undefined;
    if (kind === 'enterprise') {
      checklist.begin('consent');
      ({ assertion, scope } = await enterpriseAssertion(this.http, parties, settings, scope));
      checklist.mark('passed', `Given by ${settings.idpIssuer}`);
    } else checklist.skip('consent', `Not part of the ${kind} grant`);
    checklist.begin('token');
    const grant: Record<string, string> = assertion ? { grant_type: JWT_BEARER, assertion } : { grant_type: kind };
    return requestTokens(this.http, parties, { ...grant, ...(scope && { scope }) }, scopesIn(scope));
  }
}

/** Rejects only with a `StepFailure`. */
export const obtain = (attempt: Attempt): Promise<Obtained> =>
  new Flow(attempt).run().catch((error: unknown) => {
    throw error instanceof StepFailure ? error : new StepFailure(explainSdkError(error), adviceOn());
  });
