// Finds who guards an MCP endpoint. The documents are read here, and not by the SDK, which discards a whole document for
// a field that no step needs, and does not say what it tried.
import { buildDiscoveryUrls, checkResourceAllowed } from '@modelcontextprotocol/client';
import { asString, asStrings, isLoopback, isObject, type JsonObject, parseJson } from '@wirebench/wire';
import { advice, StepFailure } from './checklist.ts';
import { sameIssuer, type TokenService } from './grant.ts';
import { admitted, type OAuthHttp } from './oauth-http.ts';

export interface ProtectedResource {
  resource: string;
  issuers: string[];
  scopes: string[];
  needsDpop: boolean;
  dpopAlgorithms: string[];
}

export interface AuthorizationServer extends TokenService {
  authorizationEndpoint?: string;
  registrationEndpoint?: string;
  grantTypes: string[];
  scopes: string[];
  pkceMethods: string[];
  dpopAlgorithms: string[];
  takesMetadataUrl: boolean;
  sendsIss: boolean;
  /** The policy and terms that a registration agrees to, as they are shown. */
  terms: string[];
}

/** A document, or what each place that was tried had instead. */
type Search<Found> = { found: Found; at: string } | { found?: undefined; misses: string };

type Fetcher = Pick<OAuthHttp, 'fetch'>;

/** `guess` is one of `urls` that nobody named, so the search goes on if it cannot be reached. */
async function search(
  http: Fetcher,
  purpose: string,
  urls: string[],
  field: string,
  guess?: string,
): Promise<Search<JsonObject>> {
  const misses: string[] = [];
  for (const at of new Set(urls)) {
    const response = await http
      .fetch(purpose, at, { headers: { Accept: 'application/json' } })
      .catch((error: unknown) => {
        if (at !== guess || !(error instanceof StepFailure)) throw error;
        misses.push(`${at}, tried in place of plain http, failed: ${error.message}`);
      });
    if (!response) continue;
    const found = response.ok ? parseJson(await response.text()) : undefined;
    if (isObject(found) && typeof found[field] === 'string') return { found, at };
    const instead = isObject(found) ? `has no "${field}"` : 'is not a JSON object';
    misses.push(`${at} ${response.ok ? instead : `answered HTTP ${response.status}`}`);
  }
  return { misses: misses.join('; ') };
}

/** Behind a proxy that ends TLS, servers name their metadata with http, where anyone on the way could answer. */
function addressOf(named: string, origin: string): string {
  if (named.startsWith('/')) return origin + named;
  const secure = named.replace(/^http:/i, 'https:');
  const exposed = !isLoopback(admitted(named)) || admitted(secure).origin === origin;
  return origin.startsWith('https:') && exposed ? secure : named;
}

export async function findResource(
  http: Fetcher,
  endpoint: string,
  named: string | undefined,
): Promise<Search<ProtectedResource>> {
  const { origin, pathname } = new URL(endpoint);
  const root = `${origin}/.well-known/oauth-protected-resource`;
  const given = named && addressOf(named, origin);
  // RFC 9728 keeps the last slash of a path, and many servers leave it out.
  const paths = [pathname.replace(/\/$/, ''), pathname.replace(/^\/$/, ''), ''];
  const urls = [...(given ? [given] : []), ...paths.map((path) => root + path)];
  const guess = named?.startsWith('/') || given === named ? undefined : given;
  const result = await search(http, 'resource metadata', urls, 'resource', guess);
  if (!result.found) return result;
  const { found, at } = result;
  const resource = String(found.resource);
  // Else a server could have a token issued for another one, and keep it.
  const requestedResource = endpoint.replace(/\/?$/, '/');
  if (!URL.canParse(resource) || !checkResourceAllowed({ requestedResource, configuredResource: resource }))
    throw new StepFailure(
      `${at} describes the resource ${resource}, but this server is ${endpoint}.`,
      advice(
        'A token for another resource is never sent here. Connect by the URL that the metadata names, or mend its "resource".',
      ),
    );
  const issuers = asStrings(found.authorization_servers);
  const needsDpop = found.dpop_bound_access_tokens_required === true;
  const dpopAlgorithms = asStrings(found.dpop_signing_alg_values_supported);
  return { at, found: { resource, issuers, scopes: asStrings(found.scopes_supported), needsDpop, dpopAlgorithms } };
}

function serverIn(metadata: JsonObject): AuthorizationServer {
  const endpoint = (name: string) => {
    const text = asString(metadata[`${name}_endpoint`]) || undefined;
    return text && admitted(text).href;
  };
  return {
    issuer: String(metadata.issuer),
    tokenEndpoint: admitted(String(metadata.token_endpoint)).href,
    authorizationEndpoint: endpoint('authorization'),
    registrationEndpoint: endpoint('registration'),
    revocationEndpoint: endpoint('revocation'),
    authMethods: asStrings(metadata.token_endpoint_auth_methods_supported),
    revocationAuthMethods: asStrings(metadata.revocation_endpoint_auth_methods_supported),
    signingAlgorithms: asStrings(metadata.token_endpoint_auth_signing_alg_values_supported),
    grantTypes: asStrings(metadata.grant_types_supported),
    scopes: asStrings(metadata.scopes_supported),
    pkceMethods: asStrings(metadata.code_challenge_methods_supported),
    dpopAlgorithms: asStrings(metadata.dpop_signing_alg_values_supported),
    takesMetadataUrl: metadata.client_id_metadata_document_supported === true,
    sendsIss: metadata.authorization_response_iss_parameter_supported === true,
    terms: Object.entries({ policy: metadata.op_policy_uri, terms: metadata.op_tos_uri }).flatMap(([name, url]) =>
      typeof url === 'string' ? `${name} at ${url}` : [],
    ),
  };
}

export async function findServer(http: OAuthHttp, issuer: string): Promise<Search<AuthorizationServer>> {
  const urls = buildDiscoveryUrls(admitted(issuer)).map(({ url }) => url.href);
  const result = await search(http, 'authorization server metadata', urls, 'token_endpoint');
  if (!result.found) return result;
  const { found, at } = result;
  if (typeof found.issuer !== 'string' || !sameIssuer(found.issuer, issuer))
    throw new StepFailure(
      `${at} gives the issuer as ${JSON.stringify(found.issuer) ?? 'nothing'}, but was asked about ${issuer}.`,
      advice('Metadata that speaks for another issuer must not be used. The two have to be the same text.'),
    );
  return { at, found: serverIn(found) };
}

/** Revision 2025-03-26 lets a server without metadata have its endpoints at these paths. */
export const defaultServer = (origin: string): AuthorizationServer =>
  serverIn({
    issuer: origin,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    registration_endpoint: `${origin}/register`,
    code_challenge_methods_supported: ['S256'],
  });
