import {
  asArray,
  asString,
  asStrings,
  type EventOf,
  hasMask,
  isLoopback,
  isObject,
  type JsonObject,
  parseJson,
  webUrl,
} from '@wirebench/wire';
import type { Group, Report } from '../group.ts';
import { defineRules, LAST_LEGACY, STREAMABLE, STRUCTURED } from '../rule.ts';
import type { Trip } from '../session.ts';
import { quote } from '../words.ts';
import { advice, always, from, modern, must, should } from './define.ts';

const PAGE = 'basic/authorization';
const part = (since: string, page: string, heading: string) =>
  from(since, `${PAGE}${page}#${heading}`, `${PAGE}#${heading}`);
const TOKENS = part(STREAMABLE, '', 'token-requirements');

const R = defineRules({
  'auth-challenge': must(
    'server',
    always('https://www.rfc-editor.org/rfc/rfc9110#section-15.5.2'),
    'Status 401 comes with `WWW-Authenticate`',
    'Add `WWW-Authenticate: Bearer resource_metadata="…"`, with the URL of your resource metadata.',
  ),
  'auth-status': must(
    'server',
    part(STREAMABLE, '', 'error-handling'),
    'A bad token gets status 401, and too narrow a scope 403',
    'Answer `invalid_token` with 401 and `insufficient_scope` with 403.',
  ),
  'auth-scope-unnamed': should(
    'server',
    part(LAST_LEGACY, '', 'runtime-insufficient-scope-errors'),
    'An `insufficient_scope` challenge names the scopes that are needed',
    'Add `scope="…"` to the challenge, with every scope that the request needs.',
  ),
  'auth-scope-hint': advice(
    'server',
    part(LAST_LEGACY, '', 'scope-selection-strategy'),
    'A 401 challenge names the scopes that are needed, if the server has any',
    'Add `scope="…"` to the challenge, so that clients do not ask for every scope.',
  ),
  'auth-offline-access': should(
    'server',
    modern(`${PAGE}#refresh-tokens`),
    'The server does not ask for `offline_access`',
    'Take `offline_access` out of the challenge and of `scopes_supported`.',
  ),
  'auth-resource-metadata': must(
    'server',
    part(STRUCTURED, '/authorization-server-discovery', 'authorization-server-location'),
    'Resource metadata has `resource` and at least one of `authorization_servers`',
    'List the server’s URL as `resource`, and its issuer in `authorization_servers`.',
  ),
  'auth-resource-mismatch': must(
    'server',
    always('https://www.rfc-editor.org/rfc/rfc9728#section-3.3'),
    'The `resource` in resource metadata is exactly the URL that it was asked about',
    'Give the server’s URL as `resource`, with its path, and with a last slash only if the URL has one.',
  ),
  'auth-issuer-mismatch': must(
    'server',
    always('https://www.rfc-editor.org/rfc/rfc8414#section-3.3'),
    'The authorization server’s `issuer` is exactly the one in `authorization_servers`',
    'Write the same text in both places, since strict clients stop even at a last slash.',
  ),
  'auth-pkce': must(
    'server',
    part(LAST_LEGACY, '/security-considerations', 'authorization-code-protection'),
    'The authorization server’s metadata offers PKCE with `S256`',
    'Add `"code_challenge_methods_supported": ["S256"]`, without which clients must stop.',
  ),
  'auth-https': must(
    'server',
    part(STREAMABLE, '/security-considerations', 'communication-security'),
    'The authorization server’s endpoints use https, except on this machine',
    'Serve every endpoint of the authorization server over https.',
  ),
  'auth-token-in-url': must(
    'client',
    TOKENS,
    'No access token is put in a URL',
    'Send the token in the `Authorization` header.',
  ),
  'auth-resource-parameter': must(
    'client',
    part(STRUCTURED, '', 'resource-parameter-implementation'),
    'A token request names the server in `resource`',
    'Add `resource`, with the MCP server’s URL, to the token request.',
  ),
});

const parameter = (challenge: string, name: string) =>
  new RegExp(`[ ,]${name}=(?:"([^"]*)"|([^ ,]*))`, 'i').exec(challenge)?.slice(1).join('');

/** The URL that a well-known address was made from, without a last slash. */
const askedAbout = (url: string) => url.replace(/\/\.well-known\/[^/?]+/, '').replace(/\/$/, '');

export const authorization: Group = {
  title: 'Authorization',
  rules: Object.values(R),
  watch(report) {
    /** A 401 that named no scope. It is worth a note only if the metadata shows that there are scopes. */
    let scopeless: number | undefined;
    /** The URL that last asked for a sign-in, and the issuers that its metadata named. */
    let guarded: string | undefined;
    let issuers: string[] = [];

    function checkChallenge(response: EventOf<'http-response'>): void {
      const { status, headers } = response;
      const challenge = headers
        .flatMap(([name, value]) => (name.toLowerCase() === 'www-authenticate' ? value : []))
        .join(', ');
      if (status === 401 && challenge === '')
        report(R['auth-challenge'], 'The server answered with status 401 and no WWW-Authenticate header.');
      if (!/\b(bearer|dpop)\b/i.test(challenge) || hasMask(challenge)) return;
      const [error, scope] = [parameter(challenge, 'error'), parameter(challenge, 'scope')];
      const due = error === 'invalid_token' ? 401 : error === 'insufficient_scope' ? 403 : status;
      if (due !== status) report(R['auth-status'], `The server answered ${error} with status ${status}, not ${due}.`);
      if (error === 'insufficient_scope' && scope === undefined)
        report(R['auth-scope-unnamed'], 'The WWW-Authenticate header says insufficient_scope, but has no scope.');
      if (scope?.split(' ').includes('offline_access'))
        report(R['auth-offline-access'], 'The WWW-Authenticate header asks for the scope offline_access.');
      if (status === 401 && scope === undefined) scopeless = response.seq;
    }

    function checkResource({ resource, authorization_servers: servers, scopes_supported: scopes }: JsonObject): void {
      const lacks =
        typeof resource !== 'string' ? 'resource' : asArray(servers).length === 0 ? 'authorization_servers' : undefined;
      if (lacks) report(R['auth-resource-metadata'], `The protected resource metadata has no ${lacks}.`);
      if (asArray(scopes).includes('offline_access'))
        report(R['auth-offline-access'], 'The protected resource metadata lists offline_access in scopes_supported.', {
          path: ['scopes_supported'],
        });
      if (scopeless !== undefined && asArray(scopes).length > 0)
        report(
          R['auth-scope-hint'],
          'The WWW-Authenticate header of a 401 has no scope, though the server has scopes.',
          { seq: scopeless },
        );
      scopeless = undefined;
    }

    /** Either the server's own URL or the one that the address stands for will do, as MCP allows metadata at the root. */
    function checkNames({ resource, authorization_servers: servers }: JsonObject, url: string): void {
      issuers = asStrings(servers);
      if (typeof resource !== 'string' || guarded === undefined || hasMask(resource + guarded)) return;
      const plain = (text: string) => webUrl(text.replace(/\?.*/, ''))?.href;
      if (![guarded, askedAbout(url)].map(plain).includes(plain(resource)))
        report(R['auth-resource-mismatch'], `The metadata of ${quote(guarded)} has the resource ${quote(resource)}.`, {
          path: ['resource'],
        });
    }

    function checkServer(metadata: JsonObject, url: string): void {
      checkIssuer(report, metadata);
      const { issuer } = metadata;
      const named = issuers.filter((each) => each.replace(/\/$/, '') === askedAbout(url));
      if (named[0] !== undefined && typeof issuer === 'string' && !named.includes(issuer))
        report(R['auth-issuer-mismatch'], `The metadata of ${quote(named[0])} has the issuer ${quote(issuer)}.`, {
          path: ['issuer'],
        });
    }

    function checkBody({ from: side, text }: EventOf<'http-body'>, { request, response }: Trip): void {
      if (side === 'client') {
        const form = new URLSearchParams(text);
        if (form.get('grant_type') === 'authorization_code' && !form.has('resource'))
          report(R['auth-resource-parameter'], 'The client’s token request has no resource parameter.');
        return;
      }
      const document = request.method === 'GET' && response?.status === 200 ? parseJson(text) : undefined;
      if (!isObject(document)) return;
      if (request.url.includes('/oauth-protected-resource')) {
        checkResource(document);
        checkNames(document, request.url);
      } else if (/\/(oauth-authorization-server|openid-configuration)/.test(request.url))
        checkServer(document, request.url);
    }

    return {
      event(event, _, { trip }) {
        if (!trip) return;
        if (event.type === 'http-request' && webUrl(event.url)?.searchParams.has('access_token'))
          report(R['auth-token-in-url'], 'The client put access_token in the query of a URL.');
        if (event.type === 'http-response' && trip.carried && !trip.carried.deliberate) checkChallenge(event);
        if (event.type === 'http-response' && trip.carried && event.status === 401) guarded = trip.request.url;
        if (event.type === 'http-body') checkBody(event, trip);
      },
    };
  },
};

function checkIssuer(report: Report, metadata: JsonObject): void {
  if (
    metadata.authorization_endpoint !== undefined &&
    !asArray(metadata.code_challenge_methods_supported).includes('S256')
  )
    report(R['auth-pkce'], 'The authorization server’s metadata has no S256 in code_challenge_methods_supported.');
  for (const name of ['authorization_endpoint', 'token_endpoint', 'registration_endpoint']) {
    const url = webUrl(asString(metadata[name]) ?? '');
    if (url?.protocol === 'http:' && !isLoopback(url))
      report(R['auth-https'], `The authorization server’s ${name} is at ${quote(url.origin)}, without https.`, {
        path: [name],
        key: url.origin,
      });
  }
}
