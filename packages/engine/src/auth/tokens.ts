// Gets, renews and revokes tokens.
import {
  assertSecureTokenEndpoint,
  fetchToken,
  type OAuthClientProvider,
  requestJwtAuthorizationGrant,
} from '@modelcontextprotocol/client';
import type { OAuthSettings, SignInFix } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';
import { clientProof, otherProofs } from './client-proof.ts';
import { scopesIn } from './demand.ts';
import { findServer } from './discovery.ts';
import { dpopSession } from './dpop.ts';
import { claimsOf, type Grant, type Parties } from './grant.ts';
import type { GrantStore } from './grant-store.ts';
import { describeResponse, type OAuthHttp } from './oauth-http.ts';
import { explainSdkError, sdkMetadata } from './sdk-forms.ts';

/** `client` says how the secret was sent when it was accepted. */
export type Tokens = Pick<
  Grant,
  'client' | 'type' | 'accessToken' | 'refreshToken' | 'scopes' | 'issuedAt' | 'expiresAt'
>;

const ADVICE: Partial<Record<string, string>> = {
  invalid_client: 'Check the client’s ID, and its secret or key.',
  unauthorized_client: 'This client is not allowed this grant. Check how it is registered.',
  unsupported_grant_type: 'The authorization server does not offer this grant. Choose another.',
  invalid_scope: 'Ask for other scopes, or allow the client these.',
  invalid_target: 'The authorization server does not know this MCP server as a resource. Register it there.',
  invalid_grant: 'What was presented has expired, was used already, or is meant for someone else. Sign in again.',
  access_denied: 'Access was denied. Sign in again to be asked once more.',
};

export const adviceOn = (code = ''): SignInFix =>
  advice((Object.hasOwn(ADVICE, code) && ADVICE[code]) || 'The authorization server’s own log should say more.');

const refused = (evidence: string, code?: string) => new StepFailure(evidence, adviceOn(code), code);

export function requireSecure(endpoint: string): void {
  try {
    assertSecureTokenEndpoint(endpoint);
  } catch {
    throw new StepFailure(
      `${endpoint} is plain http, and not on this machine.`,
      advice('Credentials are sent only over https or to localhost. Serve it over https, or forward its port.'),
    );
  }
}

/** Asks the token endpoint. `scopes` are what the token has if the answer does not say. */
export async function requestTokens(
  http: OAuthHttp,
  parties: Parties,
  params: Record<string, string>,
  scopes: string[],
): Promise<Tokens> {
  const refusals = new Set<string>();
  for (const client of [parties.client, ...otherProofs(parties)]) {
    try {
      return await requestOnce(http, { ...parties, client }, params, scopes);
    } catch (error) {
      // A client is checked before its grant, so the code or refresh token is not spent.
      if (!(error instanceof StepFailure) || error.code !== 'invalid_client') throw error;
      refusals.add(error.message);
    }
  }
  const [first = '', ...others] = refusals;
  const more = others.map((each) => each.replace(/^.*?invalid_client:? ?/, '')).join('; ');
  throw refused(more ? `${first} (With the secret sent in other ways: ${more})` : first, 'invalid_client');
}

async function requestOnce(
  http: OAuthHttp,
  parties: Parties,
  params: Record<string, string>,
  scopes: string[],
): Promise<Tokens> {
  const { service, resource, dpopKey } = parties;
  // These are all the members that `fetchToken` reads when the request is prepared for it.
  const provider: Partial<OAuthClientProvider> = {
    clientMetadata: { redirect_uris: [] },
    clientInformation: () => undefined,
    prepareTokenRequest: () => new URLSearchParams(params),
    addClientAuthentication: clientProof(http, parties),
    dpop: () => dpopKey && dpopSession(dpopKey),
  };
  const fetchFn = http.forSdk(params.refresh_token ? 'token refresh' : 'token', refused);
  const issuedAt = Date.now();
  const options = { metadata: sdkMetadata(service), resource, fetchFn };
  const answer = await fetchToken(provider as OAuthClientProvider, service.issuer, options).catch((error: unknown) => {
    throw error instanceof StepFailure ? error : refused(explainSdkError(error));
  });
  if (!/^[\x20-\x7e]+$/.test(answer.access_token))
    throw refused('The access token is empty, or has characters that no HTTP header can hold.');
  const { exp } = claimsOf(answer.access_token);
  const claimed = typeof exp === 'number' ? exp * 1000 : undefined;
  return {
    client: parties.client,
    type: dpopKey && /^dpop$/i.test(answer.token_type) ? 'DPoP' : 'Bearer',
    accessToken: answer.access_token,
    refreshToken: answer.refresh_token || params.refresh_token,
    scopes: answer.scope === undefined ? scopes : scopesIn(answer.scope),
    issuedAt,
    expiresAt: answer.expires_in ? issuedAt + answer.expires_in * 1000 : claimed,
  };
}

/** Trades the person's ID token for an assertion that the authorization server takes, perhaps with fewer scopes. */
export async function enterpriseAssertion(
  http: OAuthHttp,
  { service, resource }: Parties,
  { idpIssuer, idpClientId, idpClientSecret, idpToken }: OAuthSettings,
  scope: string | undefined,
): Promise<{ assertion: string; scope?: string }> {
  if (!idpIssuer || !idpClientId || !idpToken)
    throw new StepFailure(
      'Enterprise-managed authorization is not fully set up.',
      advice('Give the identity provider’s issuer, the client ID there, and your ID token.'),
    );
  const provider = await findServer(http, idpIssuer);
  if (!provider.found)
    throw new StepFailure(`No metadata: ${provider.misses}.`, advice('Check the identity provider’s issuer.'));
  requireSecure(provider.found.tokenEndpoint);
  const given = await requestJwtAuthorizationGrant({
    tokenEndpoint: provider.found.tokenEndpoint,
    audience: service.issuer,
    resource,
    idToken: idpToken,
    clientId: idpClientId,
    clientSecret: idpClientSecret,
    scope,
    fetchFn: http.forSdk('token exchange', refused),
  });
  return { assertion: given.jwtAuthGrant, scope: given.scope ?? scope };
}

/** Renews a grant, unless another process just has. Gives nothing if it has been signed out of. */
export async function refresh(
  http: OAuthHttp,
  store: GrantStore,
  grant: Grant,
  settings: OAuthSettings,
): Promise<Grant | undefined> {
  let spent: StepFailure | undefined;
  const renewed = await store.edit(grant, async (latest) => {
    if (latest.accessToken !== grant.accessToken) return;
    if (latest.refreshToken === undefined) throw refused('There is no refresh token.', 'invalid_grant');
    const client = latest.client?.own ? { ...latest.client, ...proofIn(settings) } : latest.client;
    const params = { grant_type: 'refresh_token', refresh_token: latest.refreshToken };
    try {
      Object.assign(latest, await requestTokens(http, { ...latest, client }, params, latest.scopes));
    } catch (error) {
      if (!(error instanceof StepFailure) || error.code !== 'invalid_grant') throw error;
      latest.refreshToken = undefined;
      spent = error;
    }
  });
  if (spent) throw spent;
  return renewed;
}

/** The secret or key that the person gave for their own client, if any. */
export function proofIn({ clientId, clientSecret, privateKeyFile, signingAlgorithm }: OAuthSettings) {
  if (clientId === undefined || !(clientSecret || privateKeyFile)) return {};
  return { secret: clientSecret, privateKeyFile, signingAlgorithm };
}

/** Revokes both tokens, and says how that went. */
export async function revoke(http: OAuthHttp, grant: Grant): Promise<string> {
  const { issuer, revocationEndpoint, revocationAuthMethods: own } = grant.service;
  const service = own?.length ? { ...grant.service, authMethods: own } : grant.service;
  if (revocationEndpoint === undefined) return `${issuer} offers no revocation, so the token lasts until it expires.`;
  try {
    requireSecure(revocationEndpoint);
    for (const [hint, token] of Object.entries({
      refresh_token: grant.refreshToken,
      access_token: grant.accessToken,
    })) {
      if (token === undefined) continue;
      const headers = new Headers({ 'Content-Type': 'application/x-www-form-urlencoded' });
      const body = new URLSearchParams({ token, token_type_hint: hint });
      await clientProof(http, { ...grant, service })(headers, body);
      const response = await http.fetch('revocation', revocationEndpoint, { method: 'POST', headers, body });
      if (!response.ok)
        return `The ${hint} was not revoked: ${issuer} answered ${(await describeResponse(response)).text}.`;
    }
    return `${issuer} has revoked the token.`;
  } catch (error) {
    return `The token was not revoked. ${explainSdkError(error)}`;
  }
}
