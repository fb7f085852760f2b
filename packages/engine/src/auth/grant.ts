// What one sign-in left behind: the tokens, and all that is needed to renew and revoke them.
import type { JsonWebKey } from 'node:crypto';
import {
  asArray,
  asObject,
  asString,
  asStrings,
  type Check,
  isNumber,
  isObject,
  isString,
  type JsonObject,
  listOf,
  maybeNumber,
  maybeText,
  type OAuthSettings,
  oneOf,
  optional,
  parseJson,
  type Shape,
  shaped,
  type TokenFacts,
} from '@wirebench/wire';

/** The parts of an authorization server's metadata that outlast a sign-in. */
export interface TokenService {
  issuer: string;
  tokenEndpoint: string;
  revocationEndpoint?: string;
  authMethods: string[];
  revocationAuthMethods?: string[];
  /** Those that a client's key may sign with. */
  signingAlgorithms?: string[];
}

export interface OAuthClient {
  id: string;
  /** Whether the person supplied it, as opposed to dynamic registration. */
  own: boolean;
  secret?: string;
  secretExpiresAt?: number;
  authMethod?: string;
  /** The authorization server wants the ID in the body even beside Basic credentials. */
  idInBody?: true;
  privateKeyFile?: string;
  signingAlgorithm?: string;
  redirectUri?: string;
  /** The scopes that it was registered for. */
  scope?: string;
}

/** What a token request is made with. */
export interface Parties {
  service: TokenService;
  resource: string;
  client?: OAuthClient;
  dpopKey?: JsonWebKey;
}

export interface Grant extends Parties {
  kind: NonNullable<OAuthSettings['grant']>;
  /** The MCP endpoints that have named this issuer and resource. Only they are sent the token. */
  endpoints: string[];
  /** The scopes that were asked for, and those that were given. */
  asked: string[];
  scopes: string[];
  type: TokenFacts['type'];
  accessToken: string;
  refreshToken?: string;
  issuedAt: number;
  expiresAt?: number;
}

const texts = listOf(isString);

const GRANT: Shape<Grant> = {
  service: shaped({
    issuer: isString,
    tokenEndpoint: isString,
    revocationEndpoint: maybeText,
    authMethods: texts,
    revocationAuthMethods: optional(texts),
    signingAlgorithms: optional(texts),
  }),
  resource: isString,
  client: optional(shaped({ id: isString, secret: maybeText, privateKeyFile: maybeText, redirectUri: maybeText })),
  dpopKey: optional(isObject),
  kind: isString,
  endpoints: texts,
  asked: texts,
  scopes: texts,
  type: oneOf('Bearer', 'DPoP'),
  accessToken: isString,
  refreshToken: maybeText,
  issuedAt: isNumber,
  expiresAt: maybeNumber,
};

export const isGrant: Check = shaped(GRANT);

const MOST_EARLY_MS = 30_000;

/** A token is renewed a little early, so that it does not expire on its way. */
export const isStale = ({ issuedAt, expiresAt }: Grant): boolean =>
  expiresAt !== undefined && Date.now() >= expiresAt - Math.min(MOST_EARLY_MS, (expiresAt - issuedAt) / 10);

/** A trailing slash is the one difference between issuers that leads to the same metadata. */
export const sameIssuer = (a: string, b: string): boolean => a.replace(/\/$/, '') === b.replace(/\/$/, '');

/** The kind of grant that the settings call for, if they decide it. */
export function chosenKind({ grant, idpToken, assertion }: OAuthSettings): Grant['kind'] | undefined {
  if (grant) return grant;
  if (idpToken) return 'enterprise';
  return assertion ? 'jwt_bearer' : undefined;
}

/** Whether a stored grant is one that these settings could have led to. */
export function suits(grant: Grant, { grant: kind, clientId, issuer, scopes = [], dpop }: OAuthSettings): boolean {
  return (
    (kind === undefined || kind === grant.kind) &&
    (clientId === undefined || clientId === grant.client?.id) &&
    (issuer === undefined || sameIssuer(issuer, grant.service.issuer)) &&
    (dpop === undefined || dpop === (grant.dpopKey !== undefined)) &&
    scopes.every((scope) => grant.asked.includes(scope))
  );
}

/** Unverified, and so only for showing and for timing a refresh. */
export const claimsOf = (token: string): JsonObject =>
  asObject(parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()));

export function factsOf(grant: Grant): TokenFacts {
  const { type, service, resource, client, scopes, expiresAt } = grant;
  const { aud, sub } = claimsOf(grant.accessToken);
  const audience = asStrings([aud, ...asArray(aud)]);
  return {
    type,
    issuer: service.issuer,
    resource,
    clientId: client?.id,
    scopes,
    audience: audience.length > 0 ? audience : undefined,
    subject: asString(sub),
    expiresAt,
    refreshable: grant.refreshToken !== undefined,
  };
}
