// Signing in, as the page and the command line see it.
import { isBoolean, isString, listOf, maybeText, oneOf, optional, type Shape } from '../shapes.ts';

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

export const OAUTH_SHAPE: Shape<OAuthSettings> = {
  grant: optional(oneOf(...OAUTH_GRANTS)),
  clientId: maybeText,
  clientSecret: maybeText,
  issuer: maybeText,
  clientMetadataUrl: maybeText,
  scopes: optional(listOf(isString)),
  callbackPort: optional((port) => typeof port === 'number' && Number.isInteger(port) && port >= 0 && port <= 65535),
  redirectUri: maybeText,
  privateKeyFile: maybeText,
  signingAlgorithm: maybeText,
  assertion: maybeText,
  idpIssuer: maybeText,
  idpClientId: maybeText,
  idpClientSecret: maybeText,
  idpToken: maybeText,
  dpop: optional(isBoolean),
};

export const SIGN_IN_STEPS = {
  challenge: 'Server asks',
  resource: 'Resource metadata',
  issuer: 'Authorization server',
  client: 'Client',
  consent: 'Consent',
  token: 'Token',
  retry: 'Request sent again',
} as const;

export type SignInStepName = keyof typeof SIGN_IN_STEPS;

export interface SignInStep {
  name: SignInStepName;
  status: 'pending' | 'running' | 'passed' | 'skipped' | 'failed';
  /** What was found; for a failed step, the evidence. Masked. */
  detail?: string;
  /** The `seq` of its row in the traffic. */
  row?: number;
}

export const STEP_MARKS: Record<SignInStep['status'], string> = {
  pending: '·',
  running: '…',
  passed: '✓',
  skipped: '–',
  failed: '✗',
};

/** What the person can do about a failed step. */
export type SignInFix =
  | { kind: 'advice'; text: string }
  /** Register a client by hand, and give its ID. */
  | { kind: 'client'; issuer: string; redirectUri: string }
  /** The server shows no sign of OAuth. With `untried`, the default endpoints of 2025-03-26 may still work. */
  | { kind: 'header'; untried: boolean };

/** Who is to be signed in to, and for what. `added` are the scopes that a step-up is for. */
export interface SignInRequest {
  issuer: string;
  scopes: string[];
  added: string[];
}

/** All that can be said of a token without giving it away. */
export interface TokenFacts {
  type: 'Bearer' | 'DPoP';
  issuer: string;
  resource: string;
  clientId?: string;
  scopes: string[];
  /** The `aud` and `sub` claims, where the token is a JWT. */
  audience?: string[];
  subject?: string;
  /** Wall-clock milliseconds. */
  expiresAt?: number;
  refreshable: boolean;
}

export type SignInProgress =
  | { status: 'idle' | 'working' }
  | { status: 'needed'; request: SignInRequest }
  | { status: 'in-browser'; request: SignInRequest; link: string }
  | { status: 'failed'; fix: SignInFix };

export type SignInState = SignInProgress & {
  /** Of the latest sign-in; none if the token was stored by an earlier run. */
  steps: SignInStep[];
  token?: TokenFacts;
  /** How the latest sign-out went, until there is a token again. */
  signedOut?: string;
  /** Why the credentials file cannot be used, so that this sign-in lasts only as long as the process. */
  problem?: string;
};

export interface SignInCommands {
  /** Goes on with the sign-in that waits, or starts again. Gives the link to open, if a browser is needed. */
  signIn(input: { server: string; settings?: OAuthSettings }): string | undefined;
  /** Takes the address that the browser was sent to, where it could not reach the bridge's machine. */
  finishSignIn(input: { server: string; address: string }): void;
  cancelSignIn(input: { server: string }): void;
  refreshToken(input: { server: string }): void;
  signOut(input: { server: string }): void;
}
