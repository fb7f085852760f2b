import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SignInHooks } from '@wirebench/engine';
import { messageOf, OAUTH_GRANTS, OAUTH_SHAPE, type OAuthSettings, type ServerSpec } from '@wirebench/wire';
import { openInBrowser } from './browser.ts';
import { UsageError } from './exit.ts';
import type { SharedFlags } from './flags.ts';
import { complain, hasTerminal, invite, oneLine } from './terminal.ts';

const text = { type: 'string' } as const;

export const SIGN_IN_FLAGS = {
  login: { type: 'boolean' },
  'client-id': text,
  'client-secret': text,
  'client-secret-file': text,
  'client-metadata-url': text,
  issuer: text,
  scope: { type: 'string', multiple: true },
  'callback-port': text,
  'redirect-uri': text,
  grant: text,
  'private-key': text,
  'signing-algorithm': text,
  'assertion-file': text,
  'idp-issuer': text,
  'idp-client-id': text,
  'idp-token-file': text,
  dpop: { type: 'boolean' },
} as const;

export const SIGN_IN_HELP = `When an HTTP server asks for a sign-in:
  --login                 open the browser, even with no terminal
  --client-id ID          use a client that you registered
  --client-secret SECRET  its secret; or --client-secret-file FILE, or
                          WIREBENCH_CLIENT_SECRET
  --private-key FILE      its PEM key; --signing-algorithm ALG if not the usual
  --issuer URL            the one authorization server that may have these
  --client-metadata-url URL  use a client ID metadata document
  --scope SCOPES          ask for these, not those that the server suggests
  --callback-port N       the redirect URI's port; or --redirect-uri URL
  --dpop                  bind the token to a key, even if not required
  --grant client_credentials  sign in as the client itself
  --grant jwt_bearer      with --assertion-file FILE or WIREBENCH_ASSERTION
  --idp-issuer URL --idp-client-id ID  sign in through your organization, with
                          --idp-token-file FILE or WIREBENCH_IDP_TOKEN, and
                          WIREBENCH_IDP_CLIENT_SECRET if there is one`;

/** A variable counts only beside the flag that it belongs to, so that no config file can have it sent elsewhere. */
function secret(file: string | undefined, variable: string, wanted: boolean): string | undefined {
  if (file === undefined) return (wanted && process.env[variable]?.trim()) || undefined;
  let held: string;
  try {
    held = readFileSync(file, 'utf8').trim();
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`);
  }
  if (held === '') throw new UsageError(`${file} is empty.`);
  return held;
}

function settingsOf(flags: SharedFlags): OAuthSettings {
  const grant = OAUTH_GRANTS.find((each) => each === flags.grant?.replaceAll('-', '_'));
  if (flags.grant !== undefined && !grant)
    throw new UsageError(`--grant takes one of ${OAUTH_GRANTS.join(', ')}, not "${flags.grant}".`);
  const port = flags['callback-port'];
  const callbackPort = port === undefined ? undefined : Number(port || Number.NaN);
  if (!OAUTH_SHAPE.callbackPort(callbackPort))
    throw new UsageError(`--callback-port takes a number from 0 to 65535, not "${port}".`);
  const [ownClient, enterprise] = [flags['client-id'] !== undefined, flags['idp-issuer'] !== undefined];
  return {
    grant: grant ?? (enterprise ? 'enterprise' : undefined),
    clientId: flags['client-id'],
    clientSecret: flags['client-secret'] ?? secret(flags['client-secret-file'], 'WIREBENCH_CLIENT_SECRET', ownClient),
    clientMetadataUrl: flags['client-metadata-url'],
    issuer: flags.issuer,
    scopes: flags.scope?.flatMap((scopes) => scopes.split(/\s+/)).filter(Boolean),
    callbackPort,
    redirectUri: flags['redirect-uri'],
    privateKeyFile: flags['private-key'] && resolve(flags['private-key']),
    signingAlgorithm: flags['signing-algorithm'],
    assertion: secret(flags['assertion-file'], 'WIREBENCH_ASSERTION', grant === 'jwt_bearer'),
    idpIssuer: flags['idp-issuer'],
    idpClientId: flags['idp-client-id'],
    idpClientSecret: secret(undefined, 'WIREBENCH_IDP_CLIENT_SECRET', enterprise),
    idpToken: secret(flags['idp-token-file'], 'WIREBENCH_IDP_TOKEN', enterprise),
    dpop: flags.dpop,
  };
}

export function withSignInFlags(spec: ServerSpec, flags: SharedFlags): ServerSpec {
  const given = Object.entries(settingsOf(flags)).filter(([, value]) => value !== undefined);
  if (given.length === 0) return spec;
  if (spec.target.transport !== 'http') throw new UsageError('The sign-in flags are for an HTTP server.');
  // A configured secret belongs to the configured client, and not to one that a flag names.
  const otherClient = flags['client-id'] !== undefined && flags['client-id'] !== spec.oauth?.clientId;
  const dropped = otherClient ? { clientSecret: undefined, privateKeyFile: undefined } : {};
  const oauth: OAuthSettings = { ...spec.oauth, ...dropped, ...Object.fromEntries(given) };
  if ((oauth.clientSecret ?? oauth.privateKeyFile) !== undefined && !oauth.clientId)
    throw new UsageError('A client’s secret or private key needs its --client-id too.');
  return { ...spec, oauth };
}

export function signInHooks({ login, timeout }: SharedFlags): SignInHooks {
  if (!login && !hasTerminal()) return { warn: complain };
  return {
    warn: complain,
    waitMs: timeout === undefined ? undefined : Number(timeout) * 1000,
    open(link, { issuer, scopes }) {
      complain(oneLine(`Signing in to ${issuer}${scopes.length > 0 ? ` for ${scopes.join(' ')}` : ''}.`));
      invite(`If no browser opens, open this link yourself:\n  ${link}\n`);
      openInBrowser(link);
    },
  };
}
