// The authorization code grant: a client, the person's consent in a browser, and the code's exchange.
import { isHttpsUrl, startAuthorization, validateAuthorizationResponseIssuer } from '@modelcontextprotocol/client';
import { messageOf, type OAuthSettings, type SignInFix, type SignInRequest } from '@wirebench/wire';
import type { Attempt } from './attempt.ts';
import { Callback, redirectUriFor, redirectUriOf } from './callback.ts';
import { advice, StepFailure } from './checklist.ts';
import type { AuthorizationServer } from './discovery.ts';
import type { Grant, OAuthClient, Parties } from './grant.ts';
import type { OAuthHttp } from './oauth-http.ts';
import { register } from './registration.ts';
import { sdkClient, sdkMetadata } from './sdk-forms.ts';
import { adviceOn, requestTokens, requireSecure, type Tokens } from './tokens.ts';

const PATIENCE_MS = 10 * 60_000;

export interface BrowserPlan extends Parties {
  service: AuthorizationServer;
  request: SignInRequest;
  /** The grant that this one replaces. */
  earlier?: Grant;
  /** The endpoints are the defaults of 2025-03-26, for want of any metadata. */
  guessed: boolean;
}

export function requirePkce({ issuer, authorizationEndpoint, pkceMethods }: AuthorizationServer): void {
  if (authorizationEndpoint === undefined)
    throw new StepFailure(
      `${issuer} has no authorization_endpoint, so nobody can sign in to it with a browser.`,
      advice('Give the ID and the secret or key of a client that may use the client credentials grant.'),
    );
  requireSecure(authorizationEndpoint);
  if (!pkceMethods.includes('S256'))
    throw new StepFailure(
      `${issuer} does not list S256 in code_challenge_methods_supported.`,
      advice('MCP clients must refuse an authorization server that does not declare PKCE. Add it to the metadata.'),
    );
}

/** The client that the person's client ID metadata document describes, if the authorization server takes those. */
export function documentClient(
  { clientMetadataUrl }: OAuthSettings,
  { takesMetadataUrl }: AuthorizationServer,
): OAuthClient | undefined {
  if (clientMetadataUrl === undefined) return undefined;
  if (!isHttpsUrl(clientMetadataUrl))
    throw new StepFailure(
      `${clientMetadataUrl} cannot be a client ID.`,
      advice('A client ID metadata document needs an https URL with a path.'),
    );
  return takesMetadataUrl ? { id: clientMetadataUrl, own: true } : undefined;
}

export class BrowserGrant {
  constructor(
    private readonly attempt: Attempt,
    private readonly http: OAuthHttp,
    private readonly plan: BrowserPlan,
  ) {}

  /** `keep` stores the outcome before the browser is told of it. */
  async run<Kept>(known: OAuthClient | undefined, keep: (tokens: Tokens) => Promise<Kept>): Promise<Kept> {
    const { attempt, plan } = this;
    const { checklist } = attempt;
    checklist.begin('client');
    const usual = known ? known.redirectUri : (plan.earlier?.client?.redirectUri ?? redirectUriOf(plan.service));
    const callback = await Callback.open(attempt.settings, usual);
    try {
      const { redirectUri } = callback;
      const client = { ...(known ?? (await this.registered(redirectUri))), redirectUri };
      const origin = client.own ? ['your own'] : ['registered dynamically', ...plan.service.terms];
      checklist.mark('passed', `${client.id} (${origin.join('; ')})`);
      const params = await this.consent(callback, client);
      checklist.begin('token');
      const kept = await keep(await requestTokens(this.http, { ...plan, client }, params, plan.request.scopes));
      callback.close();
      return kept;
    } catch (error) {
      callback.close(attempt.client.recorder.masker.text(messageOf(error)));
      throw error;
    }
  }

  /** The client to use without registering. Fails if there is none, and no way to get one. */
  knownClient(): OAuthClient | undefined {
    const { client, earlier, service } = this.plan;
    const known = client ?? documentClient(this.attempt.settings, service);
    if (known) return known;
    if (earlier?.client?.own) return earlier.client;
    if (service.registrationEndpoint !== undefined) {
      // Its answer may hold a secret.
      requireSecure(service.registrationEndpoint);
      return undefined;
    }
    const other = service.takesMetadataUrl ? ' It takes the URL of a client ID metadata document as a client ID.' : '';
    throw new StepFailure(`${service.issuer} offers no dynamic registration.${other}`, this.byHand());
  }

  private byHand(): SignInFix {
    return { kind: 'client', issuer: this.plan.service.issuer, redirectUri: redirectUriFor(this.attempt.settings) };
  }

  private async registered(redirectUri: string): Promise<OAuthClient> {
    const { service, earlier, request, guessed } = this.plan;
    // Only a token that has just worked shows that its client is still known. An authorization server that has been
    // restarted would answer an old ID with an error page, and the browser would never come back.
    if (this.attempt.need.stepUp && earlier?.client?.redirectUri === redirectUri && canAsk(earlier.client, request))
      return earlier.client;
    return register(this.http, service, { redirectUri, scopes: request.scopes }, (evidence, code) => {
      if (code === 'invalid_redirect_uri')
        return new StepFailure(
          evidence,
          advice(`Name another redirect URI than ${redirectUri}: in the server’s settings, or with --redirect-uri.`),
        );
      if (!guessed) return new StepFailure(evidence, this.byHand(), code);
      const why = `There is no OAuth metadata, and the default endpoint failed: ${evidence}`;
      return new StepFailure(why, { kind: 'header', untried: false }, code);
    });
  }

  /** Sends the person to the authorization server, and gives the token request for the code that they bring back. */
  private async consent(callback: Callback, client: OAuthClient): Promise<Record<string, string>> {
    const { attempt } = this;
    const { service, request, resource, dpopKey } = this.plan;
    const { redirectUri, state } = callback;
    const { authorizationUrl, codeVerifier } = await startAuthorization(service.issuer, {
      metadata: sdkMetadata(service),
      clientInformation: sdkClient(client),
      redirectUrl: redirectUri,
      scope: request.scopes.join(' ') || undefined,
      state,
      resource,
    });
    // The code is then of no use without the key.
    if (dpopKey) authorizationUrl.searchParams.set('dpop_jkt', String(dpopKey.kid));
    const link = authorizationUrl.href;
    attempt.checklist.begin('consent', `Waiting for the browser to come back to ${redirectUri}`);
    this.note(`Sign-in link: ${link}`);
    callback.onStray = () =>
      attempt.checklist.mark('running', 'A visit with a wrong or missing state was turned away.');
    attempt.callback = callback;
    attempt.become({ status: 'in-browser', request, link });
    const hooks = attempt.client.options.signIn;
    hooks?.open?.(link, request);
    const waitMs = hooks?.waitMs ?? PATIENCE_MS;
    const late = new StepFailure(
      `The browser did not come back to ${redirectUri} in ${waitMs / 1000} s.`,
      advice(
        'Sign in again. If the browser showed an error, check that the client is registered with exactly this redirect URI.',
      ),
    );
    const timer = setTimeout(() => attempt.cancel(late), waitMs);
    const query = await attempt.unlessCancelled(callback.answer).finally(() => clearTimeout(timer));
    callback.onStray = undefined;
    attempt.become({ status: 'working' });
    const code = this.codeIn(query);
    attempt.checklist.mark(
      'passed',
      `The browser brought a code; state${query.has('iss') ? ' and iss match' : ' matches'}`,
    );
    return { grant_type: 'authorization_code', code, code_verifier: codeVerifier, redirect_uri: redirectUri };
  }

  private codeIn(query: URLSearchParams): string {
    const { issuer, sendsIss } = this.plan.service;
    const [code, error] = ['code', 'error'].map((name) => query.get(name) ?? undefined);
    // If there are several, each must match.
    const iss = query.getAll('iss').find((each) => each !== issuer) ?? query.get('iss') ?? undefined;
    if (code) this.http.learn('code', code);
    // Until the issuer is checked, nothing else that the answer says may be shown.
    const fields = [...query].map(([name, value]) => (name === 'iss' ? `iss=${value}` : name));
    this.note(`The browser came back with ${fields.join(', ')}`);
    try {
      validateAuthorizationResponseIssuer({ iss, expectedIssuer: issuer, issParameterSupported: sendsIss });
    } catch {
      throw new StepFailure(
        iss === undefined
          ? `The answer has no iss, though the metadata of ${issuer} promises one.`
          : `The answer’s iss is ${iss}, but the sign-in was sent to ${issuer}.`,
        advice(
          'It may come from another authorization server, so it was not used. iss must be exactly the metadata’s issuer.',
        ),
      );
    }
    if (code && !error) return code;
    const said = [error, query.get('error_description')].filter(Boolean).join(': ') || 'neither a code nor an error';
    throw new StepFailure(`${issuer} answered ${said}`, adviceOn(error), error);
  }

  private note(text: string): void {
    const { recorder } = this.attempt.client;
    recorder.record({ type: 'note', text });
    this.attempt.checklist.link(recorder.folds.seq);
  }
}

/** An authorization server may hold a client to the scopes that it registered with, and let its secret expire. */
const canAsk = ({ scope, secretExpiresAt = Infinity }: OAuthClient, { scopes }: SignInRequest) =>
  secretExpiresAt > Date.now() && (scope === undefined || scopes.every((each) => scope.split(' ').includes(each)));
