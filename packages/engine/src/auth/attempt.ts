import type { OAuthSettings, SignInFix, SignInProgress, SignInRequest } from '@wirebench/wire';
import type { Client } from '../client.ts';
import type { Callback } from './callback.ts';
import { advice, Checklist, StepFailure } from './checklist.ts';
import type { Demand } from './demand.ts';
import type { Grant } from './grant.ts';
import type { GrantStore } from './grant-store.ts';

/** Why a sign-in began. */
export interface Need {
  demand: Demand;
  /** The refusal, as the checklist's first line. */
  evidence: string;
  row?: number;
  /** The access token that the server did not take. */
  rejected?: string;
  /** Whether that token lacked a scope, as opposed to being no good. */
  stepUp: boolean;
  mayRefresh: boolean;
}

/** Whether a grant is not the one that was refused, and has the scopes that were missing. */
export const meets = ({ accessToken, scopes }: Grant, { rejected, stepUp, demand }: Need): boolean =>
  accessToken !== rejected && (!stepUp || demand.scopes.every((scope) => scopes.includes(scope)));

/** One run through the checklist, shared by all the requests that wait for it. */
export class Attempt {
  readonly checklist: Checklist;
  progress: SignInProgress = { status: 'working' };
  /** Whether the person has asked for this sign-in, so that a client may be registered and a link made. */
  invited: boolean;
  callback?: Callback;
  /** Settles when there is a link to open, or none will be needed. */
  readonly link: Promise<string | undefined>;
  private linked!: (link?: string) => void;
  private wake?: (grant?: Grant) => void;
  private readonly ending = new AbortController();

  constructor(
    readonly client: Client,
    readonly store: GrantStore,
    readonly settings: OAuthSettings,
    public need: Need,
  ) {
    this.checklist = new Checklist(
      (text) => client.recorder.masker.text(text),
      () => client.options.onChange?.(),
    );
    this.checklist.link(need.row);
    this.checklist.mark('passed', need.evidence);
    this.invited = client.options.signIn?.open !== undefined;
    this.link = new Promise((resolve) => (this.linked = resolve));
  }

  get signal(): AbortSignal {
    return this.ending.signal;
  }

  invite(): void {
    this.invited = true;
    this.wake?.();
  }

  /** Ends the wait for the person, if this grant is all that was needed. */
  offer(grant: Grant | undefined): void {
    if (grant && meets(grant, this.need)) this.wake?.(grant);
  }

  cancel(why = new StepFailure('The sign-in was cancelled.', advice('Sign in again when you are ready.'))): void {
    this.ending.abort(why);
  }

  /** Waits for the person to ask for the browser. Gives a grant if one came from elsewhere meanwhile. */
  async invitation(request: SignInRequest): Promise<Grant | undefined> {
    if (this.invited) return undefined;
    this.checklist.mark('pending');
    if (this.client.options.signIn) {
      const scopes = request.scopes.length > 0 ? ` for ${request.scopes.join(' ')}` : '';
      this.checklist.begin('consent');
      throw new StepFailure(
        `${request.issuer} needs your consent${scopes}, and there is no terminal.`,
        advice('Run this again with --login to sign in through the browser.'),
      );
    }
    this.become({ status: 'needed', request });
    const grant = await this.unlessCancelled(new Promise<Grant | undefined>((resolve) => (this.wake = resolve)));
    this.become({ status: 'working' });
    return grant;
  }

  /** Ends the sign-in at the current step. The recording says why, since the checklist is not part of it. */
  fail(evidence: string, fix: SignInFix): void {
    this.checklist.mark('failed', evidence);
    this.client.recorder.record({ type: 'note', text: `The sign-in ended. ${evidence}` });
    this.become({ status: 'failed', fix });
  }

  become(progress: SignInProgress): void {
    this.progress = progress;
    if (progress.status === 'in-browser') this.linked(progress.link);
    else if (progress.status === 'idle' || progress.status === 'failed') this.linked();
    this.client.options.onChange?.();
  }

  unlessCancelled<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.signal.addEventListener('abort', () => reject(this.signal.reason as Error));
      work.then(resolve, reject);
    });
  }
}
