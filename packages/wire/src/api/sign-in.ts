// Signing in, as the page and the command line see it.
import { isString, listOf, oneOf, optional, type Shape } from '../shapes.ts';

export const OAUTH_GRANTS = ['authorization_code', 'client_credentials', 'jwt_bearer', 'enterprise'] as const;

/** What the person configured for one server's sign-in. Every field is optional; `OAUTH_SECRETS` are secret. */
export interface OAuthSettings {
  /** Without it, the grant follows from the other settings and from what the authorization server offers. */
  grant?: (typeof OAUTH_GRANTS)[number];
  /** A pre-registered client. */
  clientId?: string;
  clientSecret?: string;
  /** The one authorization server that the client is registered with. Without it, the first that it signs in to. */
  issuer?: string;
  /** The https URL of a client ID metadata document. */
  clientMetadataUrl?: string;
  /** Asked for in place of those that the server suggests. */
  scopes?: string[];
  /** The loopback port of the redirect URI. */
  callbackPort?: number;
  /** The whole loopback redirect URI, for a client that is registered with another host name or path. */
  redirectUri?: string;
  /** The path of a PEM private key, with which the client signs a JWT in place of sending a secret. */
  privateKeyFile?: string;
  /** The JWT's algorithm; without it, the usual one for the key. */
  signingAlgorithm?: string;
  /** For `jwt_bearer`: a JWT that a platform issued to this workload. */
  assertion?: string;
  /** Enterprise-managed authorization: the identity provider, Wirebench's client there, and the person's ID token. */
  idpIssuer?: string;
  idpClientId?: string;
  idpClientSecret?: string;
  idpToken?: string;
  /** Binds tokens to a key. Without it, DPoP is used where the server asks for it. */
  dpop?: boolean;
}

/** The settings that must be kept with the credentials, and never in anything that can be shared. */
export const OAUTH_SECRETS = ['clientSecret', 'assertion', 'idpClientSecret', 'idpToken'] as const;

const text = optional(isString);

export const OAUTH_SHAPE: Shape<OAuthSettings> = {
  grant: optional(oneOf(...OAUTH_GRANTS)),
  clientId: text,
  clientSecret: text,
  issuer: text,
  clientMetadataUrl: text,
  scopes: optional(listOf(isString)),
  callbackPort: optional((port) => typeof port === 'number' && Number.isInteger(port) && port >= 0 && port <= 65535),
  redirectUri: text,
  privateKeyFile: text,
  signingAlgorithm: text,
  assertion: text,
  idpIssuer: text,
  idpClientId: text,
  idpClientSecret: text,
  idpToken: text,
  dpop: optional(oneOf(true, false)),
};

export interface SignInState {
  status: 'needed' | 'signed-in';
}

export interface SignInCommands {
  signIn(input: { server: string }): void;
}
