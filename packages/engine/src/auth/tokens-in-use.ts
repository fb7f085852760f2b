import type { DpopSession } from '@modelcontextprotocol/client';
import { type Header, messageOf, type OAuthSettings } from '@wirebench/wire';
import type { Client } from '../client.ts';
import { Refusal } from '../refusal.ts';
import { type Grant, isStale } from './grant.ts';
import type { GrantStore } from './grant-store.ts';

/** Turns the stored grant into each request's headers, and keeps it fresh. A valid bearer token needs no SDK. */
export class TokensInUse {
  /** As last read. */
  grant?: Grant;
  nonce?: string;
  /** A refresh that is on its way. */
  renewing?: Promise<void>;
  /** The access token whose early refresh failed. It is left to the server to refuse it. */
  private unrenewable?: string;
  private dpop?: { token: string; session: Promise<DpopSession> };

  constructor(
    private readonly client: Client,
    private readonly store: GrantStore,
    private readonly settings: () => OAuthSettings,
  ) {}

  read(): Grant | undefined {
    const [last, grant] = [this.grant, this.store.current(this.settings())];
    this.grant = grant;
    if (grant?.accessToken === last?.accessToken) return grant;
    if (grant) this.learn(grant);
    this.client.options.onChange?.();
    return grant;
  }

  learn({ accessToken, refreshToken, client }: Grant): void {
    const secrets = { access_token: accessToken, refresh_token: refreshToken, client_secret: client?.secret };
    for (const [name, value] of Object.entries(secrets)) if (value) this.client.recorder.masker.credential(name, value);
  }

  headers(method: string, url: URL): Header[] | Promise<Header[]> {
    const grant = this.read();
    const due = grant?.refreshToken !== undefined && isStale(grant) && grant.accessToken !== this.unrenewable;
    if (!due) return this.present(method, url);
    return this.renew()
      .catch((error: unknown) => {
        this.unrenewable = grant.accessToken;
        this.client.recorder.record({ type: 'note', text: messageOf(error) });
      })
      .then(() => this.present(method, url));
  }

  renew(): Promise<void> {
    this.renewing ??= this.refresh().finally(() => {
      this.renewing = undefined;
      this.read();
    });
    return this.renewing;
  }

  private async refresh(): Promise<void> {
    const grant = this.read();
    if (!grant) throw new Refusal('There is no token to refresh. Sign in first.');
    const { OAuthHttp, refresh } = await import('./flow.ts');
    await refresh(new OAuthHttp(this.client), this.store, grant, this.settings()).catch((error: unknown) => {
      throw new Refusal(this.client.recorder.masker.text(`The token could not be refreshed. ${messageOf(error)}`));
    });
  }

  private present(method: string, url: URL): Header[] | Promise<Header[]> {
    if (!this.grant) return [];
    const { type, accessToken, dpopKey } = this.grant;
    const authorization: Header = ['Authorization', `${type} ${accessToken}`];
    if (type !== 'DPoP' || !dpopKey) return [authorization];
    if (this.dpop?.token !== accessToken)
      this.dpop = { token: accessToken, session: import('./flow.ts').then(({ dpopSession }) => dpopSession(dpopKey)) };
    return this.dpop.session
      .then((session) => session.buildProof({ htm: method, htu: url, accessToken, nonce: this.nonce }))
      .then(
        (proof): Header[] => {
          this.client.recorder.masker.credential('dpop', proof);
          return [authorization, ['DPoP', proof]];
        },
        // A stored key that cannot sign leads to a 401, and so to a new sign-in.
        () => [authorization],
      );
  }
}
