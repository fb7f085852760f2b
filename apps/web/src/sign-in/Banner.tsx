import { isLoopback, linkWarnings, type SignInRequest, type SignInState, webUrl } from '@wirebench/wire';
import { ask, useCommand, useServer, useServerId } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Checklist, Scopes } from './Checklist.tsx';
import { Fix } from './Fix.tsx';
import { useSignIn } from './useSignIn.ts';

function WhoAsks({ request: { issuer, scopes, added } }: { request: SignInRequest }) {
  const url = webUrl(issuer);
  return (
    <>
      <p>
        At{' '}
        <code>
          <Visible text={url ? url.href.replace(/\/$/, '') : issuer} />
        </code>
        {scopes.length > 0 && (
          <>
            , for <Scopes scopes={scopes} added={added} />
          </>
        )}
      </p>
      {url &&
        !isLoopback(url) &&
        linkWarnings(url).map((warning) => (
          <p key={warning} className="warn small">
            {warning}
          </p>
        ))}
    </>
  );
}

/** For a bridge on another machine, whose loopback address the browser cannot reach. */
function PasteAddress() {
  const finish = useCommand('finishSignIn');
  return (
    <details className="small">
      <summary className="muted">Did the browser end on a page that would not load?</summary>
      <LineForm
        className="sign-in-form"
        label="That page’s address"
        action="Finish"
        placeholder="Paste that page’s address"
        type="password"
        required
        onSubmit={(address) => finish.mutate({ address })}
      />
      <Refusal error={finish.error} />
    </details>
  );
}

function heading(state: SignInState): string {
  if (state.status === 'failed') return 'The sign-in did not finish';
  if (state.status === 'in-browser') return 'Finish signing in, in the other tab';
  if (state.status !== 'needed') return 'Signing in …';
  return state.request.added.length > 0 ? 'A request is waiting for more access' : 'This server asks you to sign in';
}

export function Banner({ state }: { state: SignInState }) {
  const server = useServerId();
  const connected = useServer(({ connection }) => connection.status === 'ready');
  const [signIn, cancel, restart] = [useSignIn(), useCommand('cancelSignIn'), useCommand('restart')];
  const request = 'request' in state ? state.request : undefined;
  const failed = state.status === 'failed';
  async function link() {
    const made = await ask(server, 'signIn', {});
    if (made === undefined) throw new Error('There is no link.');
    return made;
  }
  return (
    <section className="notice banner sign-in" data-status={state.status} aria-label="Sign-in">
      <div className="stack">
        {state.signedOut && (
          <p className="small muted">
            <Visible text={state.signedOut} />
          </p>
        )}
        <h2 aria-live="polite" className={failed ? 'bad' : undefined}>
          {heading(state)}
        </h2>
        {request && <WhoAsks request={request} />}
        {failed && <Fix fix={state.fix} signIn={signIn.start} />}
        <div className="row wrap">
          {request && (
            <button
              type="button"
              className={state.status === 'needed' ? 'button primary' : 'button'}
              onClick={() => signIn.start()}
            >
              {state.status === 'needed' ? 'Sign in' : 'Open it again'}
            </button>
          )}
          {(!failed || connected) && (
            <button type="button" className="button" onClick={() => cancel.mutate({})}>
              {failed ? 'Dismiss' : 'Cancel'}
            </button>
          )}
          {failed && !connected && (
            <button type="button" className="link" onClick={() => restart.mutate({})}>
              Reconnect
            </button>
          )}
          <span hidden={!request}>
            <CopyButton label="Copy the link" text={link} />
          </span>
        </div>
        {state.status === 'in-browser' && <PasteAddress />}
        <Refusal error={signIn.error} />
      </div>
      <Checklist steps={state.steps} />
    </section>
  );
}
