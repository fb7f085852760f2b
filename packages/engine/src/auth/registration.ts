// Dynamic client registration.
import { asNumber, asObject, asString, parseJson } from '@wirebench/wire';
import { StepFailure } from './checklist.ts';
import type { AuthorizationServer } from './discovery.ts';
import type { OAuthClient } from './grant.ts';
import type { OAuthHttp } from './oauth-http.ts';

/** Servers disagree about the details of Basic, so it comes last. */
const METHODS = ['none', 'client_secret_post', 'client_secret_basic'];

/**
 * What to ask for, in turn. Where metadata leaves a list out, RFC 8414 implies Basic alone and no refresh. Most such
 * servers take more, so that is asked for first.
 */
function wishes({ authMethods, grantTypes }: AuthorizationServer) {
  const wish = (unlisted: string, refresh: boolean) => ({
    token_endpoint_auth_method: METHODS.find((method) => authMethods.includes(method)) ?? unlisted,
    grant_types: ['authorization_code', ...(refresh ? ['refresh_token'] : [])],
  });
  const methods = authMethods.length > 0 ? ['none'] : ['none', 'client_secret_basic'];
  const refreshes = grantTypes.length > 0 ? [grantTypes.includes('refresh_token')] : [true, false];
  return refreshes.flatMap((refresh) => methods.map((method) => wish(method, refresh)));
}

export async function register(
  http: OAuthHttp,
  service: AuthorizationServer,
  { redirectUri, scopes }: { redirectUri: string; scopes: string[] },
  refused: (evidence: string, code?: string) => StepFailure,
): Promise<OAuthClient> {
  const post = http.forSdk('client registration', refused);
  const headers = { 'Content-Type': 'application/json', Accept: 'application/json' };
  let first: StepFailure | undefined;
  for (const wish of wishes(service)) {
    const body = JSON.stringify({
      client_name: 'Wirebench',
      application_type: 'native',
      redirect_uris: [redirectUri],
      response_types: ['code'],
      ...wish,
      scope: scopes.join(' ') || undefined,
    });
    try {
      const response = await post(service.registrationEndpoint ?? '', { method: 'POST', headers, body });
      const client = clientIn(await response.text());
      if (!client) throw refused('The answer is not a JSON object with a client_id.');
      return client;
    } catch (error) {
      if (!(error instanceof StepFailure) || error.code !== 'invalid_client_metadata') throw error;
      first ??= error;
    }
  }
  throw first;
}

/** Read here, since the SDK refuses the whole answer for a field that no step needs. */
function clientIn(text: string): OAuthClient | undefined {
  const answer = asObject(parseJson(text));
  const id = asString(answer.client_id);
  if (!id) return undefined;
  return {
    id,
    own: false,
    secret: asString(answer.client_secret),
    secretExpiresAt: (asNumber(answer.client_secret_expires_at) ?? 0) * 1000 || undefined,
    authMethod: asString(answer.token_endpoint_auth_method),
    scope: asString(answer.scope),
  };
}
