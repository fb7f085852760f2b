import { once } from 'node:events';
import {
  type Header,
  messageOf,
  OAUTH_SECRETS,
  type OAuthSettings,
  readableText,
  type SignInRequest,
  type SignInState,
  webUrl,
} from '@wirebench/wire';
import type { Client } from '../client.ts';
import type { Authorizer, Challenge } from '../http/authorizer.ts';
import type { Recorder } from '../recording/recorder.ts';
import { Refusal } from '../refusal.ts';
import type { Trouble } from '../transports/transport.ts';
import { Attempt, type Need } from './attempt.ts';
import { advice, fixText, StepFailure } from './checklist.ts';
import { describeDemand, readDemand } from './demand.ts';
import type { Obtained } from './flow.ts';
import { chosenKind, factsOf } from './grant.ts';
import { GrantStore } from './grant-store.ts';
import { TokensInUse } from './tokens-in-use.ts';

/** How a command takes part in a sign-in. Without hooks, as in the page, a sign-in waits for `begin`. */
export interface SignInHooks {
  /** Without it nobody is there, and a sign-in that needs a browser fails. */
  open?(link: string, request: SignInRequest): void;
  /** How long the person has in the browser. */
  waitMs?: number;
  warn?(text: string): void;
}

/** A request may need a nonce, a refresh, a sign-in and a step-up in turn. Past that, it is going round in circles. */
const MOST_TRIES = 5;
/** A token that is refused later than this may simply have expired. */
const JUST_NOW_MS = 30_000;
/** How often a waiting sign-in looks whether another process has made it needless. */
const WATCH_MS = 500;

const EXTENSION_OF: Partial<Record<string, string>> = {
  client_credentials: 'io.modelcontextprotocol/oauth-client-credentials',
  enterprise: 'io.modelcontextprotocol/enterprise-managed-authorization',
};

const tokenIn = (sent: Header[]) => sent.find(([name]) => name === 'Authorization')?.[1].replace(/^\S+ /, '');

/** The row of the latest response with this status, and its body as recorded. */
function latestRefusal(recorder: Recorder, status: number): { row?: number; body: string } {
  const { inOrder, http } = recorder.folds.rows;
  const row = inOrder.findLast((each) => each.status === `HTTP ${status}`);
  const seq = http.get(row?.http ?? 0)?.bodies?.at(-1);
  const event = seq === undefined ? undefined : recorder.read(seq);
  return { row: row?.seq, body: event?.type === 'http-body' ? readableText(event) : '' };
}

/** One server's sign-in: it answers the transports' challenges and the person's commands. */
export class SignIn implements Authorizer {
  /** The server's own, with any that the person entered to sign in. */
  settings: OAuthSettings = {};
  private readonly store: GrantStore;
  private readonly tokens: TokensInUse;
  /** The latest, running or not. */
  private attempt?: Attempt;
  private running?: Promise<void>;
  private obtained?: Obtained & { at: number };
  private signedOut?: string;
  private waiters = 0;
  private readonly origin: string;

  constructor(
    private readonly client: Client,
    url: string,
  ) {
    // A query may hold secrets, and is no part of what a token is issued for.
    const { origin = '', pathname = '' } = webUrl(url) ?? {};
    this.origin = origin;
    this.store = new GrantStore(origin + pathname);
    this.tokens = new TokensInUse(client, this.store, () => this.settings);
    this.configure(client.options.oauth);
  }

  get waiting(): boolean {
    return this.running !== undefined;
  }

  /** The id of the extension that this way of signing in belongs to, if any. */
  get extension(): string | undefined {
    return EXTENSION_OF[this.tokens.grant?.kind ?? chosenKind(this.settings) ?? ''];
  }

  get state(): SignInState | undefined {
    const { attempt, tokens, store } = this;
    if (!attempt && !tokens.grant) return undefined;
    const state: SignInState = {
      ...(attempt?.progress ?? { status: 'idle' }),
      steps: attempt?.checklist.steps ?? [],
      token: tokens.grant && factsOf(tokens.grant),
      signedOut: tokens.grant ? undefined : this.signedOut,
      problem: store.problem,
    };
    // Scopes, claims and issuers are a server's words, and could repeat a secret. The link has to stay whole.
    const masked = JSON.parse(this.client.recorder.masker.text(JSON.stringify(state))) as SignInState;
    return state.status === 'in-browser' ? Object.assign(masked, { link: state.link }) : masked;
  }

  headers(method: string, url: URL): Header[] | Promise<Header[]> {
    return url.origin === this.origin ? this.tokens.headers(method, url) : [];
  }

  responded(_: URL, headers: Headers): void {
    this.tokens.nonce = headers.get('dpop-nonce') ?? this.tokens.nonce;
  }

  mends(headers: Headers): boolean {
    return readDemand(headers).error === 'insufficient_scope';
  }

  async challenged({ url, status, headers, sent, tries, signal }: Challenge): Promise<Trouble | undefined> {
    if (url.origin !== this.origin) {
      const message = `${url.origin} answered HTTP ${status}. A token for ${this.origin} is never sent to another origin.`;
      return { kind: 'sign-in', httpStatus: status, message };
    }
    const demand = readDemand(headers);
    const rejected = tokenIn(sent);
    const current = this.tokens.read()?.accessToken;
    const answerable =
      (current && current !== rejected) || (demand.error === 'use_dpop_nonce' && headers.has('dpop-nonce'));
    if (answerable && tries <= MOST_TRIES) return undefined;

    const recent =
      tries > 1 && this.obtained && Date.now() - this.obtained.at < JUST_NOW_MS ? this.obtained : undefined;
    const just = recent?.grant.accessToken === rejected ? recent : undefined;
    const stepUp = demand.error === 'insufficient_scope' && rejected !== undefined;
    const { row, body } = latestRefusal(this.client.recorder, status);
    const evidence = describeDemand(status, demand, body);
    const need: Need = {
      demand,
      evidence,
      row,
      rejected,
      stepUp,
      mayRefresh: just === undefined || just.by === 'store',
    };
    const nothingNew = !stepUp || demand.scopes.every((scope) => just?.grant.asked.includes(scope));
    if (!this.running && (tries > MOST_TRIES || (just?.by === 'grant' && nothingNew))) this.giveUp(need);
    else await this.waitFor(this.running ?? this.start(need), signal);
    return this.trouble(status);
  }

  /** The person asks to sign in. Gives the link to open, if a browser is needed. */
  begin(settings?: OAuthSettings): Promise<string | undefined> | undefined {
    this.configure(settings);
    const unasked = { demand: readDemand(new Headers()), evidence: 'You asked', stepUp: false, mayRefresh: false };
    if (!this.running) void this.start(this.attempt?.need ?? unasked);
    this.attempt?.invite();
    return this.attempt?.link;
  }

  /** Settles when no sign-in is under way, and says whether the latest brought a token. */
  async succeeded(): Promise<boolean> {
    await this.running;
    return this.attempt?.progress.status === 'idle';
  }

  finish(address: string): void {
    const url = webUrl(address.trim());
    if (this.attempt?.progress.status !== 'in-browser') throw new Refusal('No sign-in is waiting for the browser.');
    if (!url || !this.attempt.callback?.take(url))
      throw new Refusal(
        'That is not the end of this sign-in. Paste the whole address that the browser was sent to last.',
      );
  }

  /** Ends the sign-in that is under way, or else puts away the one that failed. */
  cancel(): void {
    if (this.running) return this.attempt?.cancel();
    this.attempt = undefined;
    this.client.options.onChange?.();
  }

  refresh(): Promise<void> {
    return this.tokens.renew();
  }

  /** Forgets the tokens, and revokes them where that is offered. Says how that went; nothing if there were none. */
  async signOut(): Promise<string | undefined> {
    await this.close();
    const grants = await this.store.remove();
    this.attempt = undefined;
    this.tokens.read();
    const outcomes: string[] = [];
    for (const grant of grants) {
      const { OAuthHttp, revoke } = await import('./flow.ts');
      this.tokens.learn(grant);
      outcomes.push(await revoke(new OAuthHttp(this.client), grant));
    }
    const { recorder } = this.client;
    const text = grants.length > 0 ? recorder.masker.text(`Signed out. ${outcomes.join(' ')}`) : undefined;
    this.signedOut = text;
    if (text) recorder.record({ type: 'note', text });
    if (this.store.problem) throw new Refusal(this.store.problem);
    return text;
  }

  /** Ends any sign-in. A refresh is waited for, since its answer may hold the only valid refresh token. */
  async close(): Promise<void> {
    if (this.running) this.attempt?.cancel();
    await Promise.allSettled([this.running, this.tokens.renewing]);
  }

  private configure(settings: OAuthSettings | undefined): void {
    this.settings = { ...this.settings, ...settings };
    for (const name of OAUTH_SECRETS) {
      const label = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      this.client.recorder.masker.credential(label, this.settings[name] ?? '');
    }
  }

  private start(need: Need): Promise<void> {
    const attempt = new Attempt(this.client, this.store, this.settings, need);
    this.attempt = attempt;
    this.running = this.run(attempt);
    return this.running;
  }

  private async run(attempt: Attempt): Promise<void> {
    const watch = setInterval(() => attempt.offer(this.tokens.read()), WATCH_MS);
    try {
      const { obtain } = await import('./flow.ts');
      this.obtained = { ...(await obtain(attempt)), at: Date.now() };
      this.tokens.read();
      attempt.checklist.turnTo('retry');
      attempt.checklist.link(attempt.need.row);
      attempt.checklist.mark('passed', 'With the new token');
      if (this.store.problem) this.client.options.signIn?.warn?.(`The sign-in was not saved. ${this.store.problem}`);
      attempt.become({ status: 'idle' });
    } catch (error) {
      // It may be the reason why a sign-in was needed at all.
      if (this.store.problem) this.client.options.signIn?.warn?.(this.store.problem);
      attempt.fail(messageOf(error), error instanceof StepFailure ? error.fix : advice('Sign in again.'));
    } finally {
      clearInterval(watch);
      this.running = undefined;
    }
  }

  /** A sign-in that no request needs any more, and that the person has not taken up, is dropped. */
  private async waitFor(running: Promise<void>, signal: AbortSignal): Promise<void> {
    const { attempt } = this;
    this.waiters++;
    if (!signal.aborted) await Promise.race([running, once(signal, 'abort')]);
    if (--this.waiters > 0 || !this.running || this.attempt !== attempt || attempt?.invited) return;
    attempt?.cancel();
    await running;
    if (this.attempt === attempt) this.cancel();
  }

  private giveUp(need: Need): void {
    const attempt = this.attempt ?? new Attempt(this.client, this.store, this.settings, need);
    const facts = this.tokens.grant && factsOf(this.tokens.grant);
    const audience = facts?.audience ? `Its audience is ${facts.audience.join(', ')}. ` : '';
    const text = need.stepUp
      ? `The token has the scopes “${facts?.scopes.join(' ')}”, and asking again would bring no more. Check what the authorization server grants, and what the server requires.`
      : `${audience}Check that the server expects the issuer ${facts?.issuer} and the audience ${facts?.resource}, and that its clock is right.`;
    this.attempt = attempt;
    attempt.need = { ...need, mayRefresh: false };
    attempt.checklist.turnTo('retry');
    attempt.checklist.link(need.row);
    attempt.fail(`The server refused the new token: ${need.evidence}`, advice(text));
  }

  /** Why the challenged request fails; nothing if there is now a token to send it with. */
  private trouble(httpStatus: number): Trouble | undefined {
    const { attempt } = this;
    if (attempt?.progress.status === 'idle') return undefined;
    const lead = `The server answered HTTP ${httpStatus}, and the sign-in did not finish.`;
    // The page has the checklist beside the message.
    const rest =
      attempt?.progress.status === 'failed' && this.client.options.signIn
        ? `\n${attempt.checklist.text()}\nFix: ${fixText(attempt.progress.fix).replace(/\s+/g, ' ')}`
        : '';
    return { kind: 'sign-in', httpStatus, message: this.client.recorder.masker.text(lead + rest) };
  }
}
