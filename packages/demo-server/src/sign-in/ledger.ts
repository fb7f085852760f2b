import { createHmac, randomBytes } from 'node:crypto';

export const BROWSE = 'books:read';
export const ORDER = 'orders:write';
export const SCOPES = new Map([
  [BROWSE, 'Browse the books and your orders'],
  [ORDER, 'Place, pay for and cancel orders'],
]);

const TOKEN_SECONDS = 600;

export const randomId = (): string => randomBytes(24).toString('base64url');

export interface RegisteredClient {
  name: string;
  redirectUris: string[];
}

/** One consent. Every token that comes of it ends when it is revoked. */
export interface Consent {
  clientId: string;
  resource: string;
  scopes: string[];
  revoked?: true;
}

/** A consent that has been asked for, or given and not yet exchanged. */
export interface Authorization {
  consent: Consent;
  redirectUri: string;
  state: string | null;
  challenge: string;
  expiresAt: number;
}

/** All that the authorization server remembers. It lasts as long as the process. */
export class Ledger {
  readonly clients = new Map<string, RegisteredClient>();
  readonly questions = new Map<string, Authorization>();
  readonly codes = new Map<string, Authorization>();
  readonly accessTokens = new Map<string, { consent: Consent; expiresAt: number }>();
  readonly refreshTokens = new Map<string, { consent: Consent; spent?: true }>();
  readonly #key = randomBytes(32);

  /** A token response. The access token is a JWT, so that a client can show its claims. */
  issue(issuer: string, consent: Consent) {
    const [scope, exp] = [consent.scopes.join(' '), Math.floor(Date.now() / 1000) + TOKEN_SECONDS];
    const claims = { iss: issuer, sub: 'reader', aud: consent.resource, client_id: consent.clientId, scope, exp };
    const signed = [
      { alg: 'HS256', typ: 'at+jwt' },
      { ...claims, jti: randomId() },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const access = `${signed}.${createHmac('sha256', this.#key).update(signed).digest('base64url')}`;
    const refresh = randomId();
    this.accessTokens.set(access, { consent, expiresAt: exp * 1000 });
    this.refreshTokens.set(refresh, { consent });
    return { access_token: access, token_type: 'Bearer', expires_in: TOKEN_SECONDS, refresh_token: refresh, scope };
  }

  consentBehind(accessToken: string): Consent | undefined {
    const { consent, expiresAt = 0 } = this.accessTokens.get(accessToken) ?? {};
    return expiresAt > Date.now() && !consent?.revoked ? consent : undefined;
  }
}

/** Gives what is under `key` once, if it has not expired. */
export function takeOnce(from: Map<string, Authorization>, key: string | null): Authorization | undefined {
  const found = from.get(key ?? '');
  from.delete(key ?? '');
  return found && found.expiresAt > Date.now() ? found : undefined;
}
