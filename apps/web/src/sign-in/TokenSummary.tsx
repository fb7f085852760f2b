import { countOf, type SignInState, type TokenFacts } from '@wirebench/wire';
import { Fragment } from 'react';
import { shownTime } from '../recordings/shownTime.ts';
import { useCommand } from '../source/hooks.ts';
import { Folded } from '../ui/Folded.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { useNow } from '../ui/useNow.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Checklist, Scopes } from './Checklist.tsx';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function Expiry({ at }: { at: number }) {
  const now = useNow();
  const seconds = Math.abs(at - now) / 1000;
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  const span = countOf(Math.round(seconds / size), unit);
  return (
    <>
      <span className={at > now ? undefined : 'warn'}>{at > now ? `in ${span}` : `${span} ago`}</span>
      <span className="muted"> · {shownTime(at)}</span>
    </>
  );
}

export function TokenSummary({ state: { status, steps, problem }, token }: { state: SignInState; token: TokenFacts }) {
  const [refresh, signOut] = [useCommand('refreshToken'), useCommand('signOut')];
  const texts = Object.entries({
    Audience: token.audience?.join(', '),
    Resource: token.audience?.includes(token.resource) ? undefined : token.resource,
    Issuer: token.issuer,
    Subject: token.subject,
    Client: token.clientId,
  });
  return (
    <section className="stack" aria-label="Token">
      <div className="row">
        <h3 className="grow">Signed in, with a {token.type} token</h3>
        {token.refreshable && (
          <button type="button" className="button" disabled={refresh.isPending} onClick={() => refresh.mutate({})}>
            Refresh
          </button>
        )}
        <button type="button" className="button" disabled={signOut.isPending} onClick={() => signOut.mutate({})}>
          Sign out
        </button>
      </div>
      <Refusal error={signOut.error ?? refresh.error ?? (problem && `This sign-in was not saved. ${problem}`)} />
      <dl className="facts">
        <dt>Scopes</dt>
        <dd>{token.scopes.length > 0 ? <Scopes scopes={token.scopes} /> : <span className="muted">none</span>}</dd>
        <dt>Expires</dt>
        <dd>
          {token.expiresAt === undefined ? <span className="muted">not stated</span> : <Expiry at={token.expiresAt} />}
        </dd>
        {!token.audience && (
          <>
            <dt>Audience</dt>
            <dd className="muted">not readable in this token</dd>
          </>
        )}
        {texts.map(
          ([label, text]) =>
            text && (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd className="mono">
                  <Visible text={text} />
                </dd>
              </Fragment>
            ),
        )}
      </dl>
      {status === 'idle' && steps.length > 0 && (
        <Folded summary="How it was obtained">
          <Checklist steps={steps} />
        </Folded>
      )}
    </section>
  );
}
