// The authorization server's endpoints for programs: metadata, registration, tokens and revocation.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { type Consent, type Ledger, randomId, SCOPES, takeOnce } from './ledger.ts';

const GRANT_TYPES = ['authorization_code', 'refresh_token'];

const Registration = z.object({
  client_name: z.string().default('An unnamed client'),
  redirect_uris: z.array(z.url()).min(1),
});

const json = (body: object, status = 200) => Response.json(body, { status, headers: { 'cache-control': 'no-store' } });
const refusal = (error: string, why: string, status = 400) => json({ error, error_description: why }, status);

export const metadata = (issuer: string): Response =>
  json({
    issuer,
    authorization_endpoint: `${issuer}/authorize`,
    token_endpoint: `${issuer}/token`,
    registration_endpoint: `${issuer}/register`,
    revocation_endpoint: `${issuer}/revoke`,
    scopes_supported: [...SCOPES.keys()],
    response_types_supported: ['code'],
    grant_types_supported: GRANT_TYPES,
    token_endpoint_auth_methods_supported: ['none'],
    code_challenge_methods_supported: ['S256'],
    authorization_response_iss_parameter_supported: true,
  });

export function register(ledger: Ledger, body: unknown): Response {
  const { data, error } = Registration.safeParse(body);
  if (!data) return refusal('invalid_client_metadata', z.prettifyError(error));
  const id = randomId();
  ledger.clients.set(id, { name: data.client_name, redirectUris: data.redirect_uris });
  return json({ client_id: id, ...data, grant_types: GRANT_TYPES, token_endpoint_auth_method: 'none' }, 201);
}

/** The consent behind a code, or why there is none. */
function redeemCode(ledger: Ledger, form: URLSearchParams): Consent | string {
  const given = takeOnce(ledger.codes, form.get('code'));
  if (!given) return 'The code is unknown, used or expired.';
  if (given.redirectUri !== form.get('redirect_uri'))
    return 'The redirect URI is not the one that the code was sent to.';
  const challenge = createHash('sha256')
    .update(form.get('code_verifier') ?? '')
    .digest('base64url');
  return challenge === given.challenge ? given.consent : 'The code verifier does not match the challenge.';
}

/** Refresh tokens rotate. One that comes twice may have been stolen, so it ends the consent. */
function redeemRefreshToken(ledger: Ledger, form: URLSearchParams): Consent | string {
  const given = ledger.refreshTokens.get(form.get('refresh_token') ?? '');
  if (given?.spent) given.consent.revoked = true;
  if (!given || given.consent.revoked) return 'The refresh token is unknown, used or revoked.';
  given.spent = true;
  return given.consent;
}

export function token(ledger: Ledger, issuer: string, form: URLSearchParams): Response {
  const [clientId, grant] = [form.get('client_id') ?? '', form.get('grant_type') ?? ''];
  if (!GRANT_TYPES.includes(grant))
    return refusal('unsupported_grant_type', `The grants are ${GRANT_TYPES.join(' and ')}.`);
  if (!ledger.clients.has(clientId)) return refusal('invalid_client', 'This client is not registered.', 401);
  const consent = grant === 'refresh_token' ? redeemRefreshToken(ledger, form) : redeemCode(ledger, form);
  if (typeof consent === 'string') return refusal('invalid_grant', consent);
  if (consent.clientId !== clientId) return refusal('invalid_grant', 'That was issued to another client.');
  if ((form.get('resource') ?? consent.resource) !== consent.resource)
    return refusal('invalid_target', `The consent is for ${consent.resource}.`);
  return json(ledger.issue(issuer, consent));
}

export function revoke(ledger: Ledger, form: URLSearchParams): Response {
  const given = form.get('token') ?? '';
  const { consent } = ledger.refreshTokens.get(given) ?? ledger.accessTokens.get(given) ?? {};
  if (consent?.clientId === form.get('client_id')) consent.revoked = true;
  return new Response(null);
}
