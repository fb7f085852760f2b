import type { OAuthSettings, SignInFix } from '@wirebench/wire';
import { useState } from 'react';
import { EditServerButton } from '../servers/EditServerButton.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Visible } from '../viewer/Visible.tsx';

interface Props<Fix = SignInFix> {
  fix: Fix;
  signIn: (settings?: OAuthSettings) => void;
}

function OwnClient({ fix: { issuer, redirectUri }, signIn }: Props<Extract<SignInFix, { kind: 'client' }>>) {
  const [id, setId] = useState('');
  const [secret, setSecret] = useState('');
  return (
    <>
      <p>
        <b>Fix:</b> Register a client at <Visible text={issuer} />, and enter its ID here. Its redirect URI is{' '}
        <code>{redirectUri}</code> <CopyButton text={() => redirectUri} />
      </p>
      <form
        className="row sign-in-form"
        onSubmit={(event) => {
          event.preventDefault();
          signIn({ clientId: id.trim(), clientSecret: secret.trim() || undefined, issuer, redirectUri });
        }}
      >
        <input
          className="input mono"
          aria-label="Client ID"
          placeholder="Client ID"
          required
          pattern=".*\S.*"
          spellCheck={false}
          value={id}
          onChange={(event) => setId(event.target.value)}
        />
        <input
          className="input mono"
          aria-label="Client secret"
          placeholder="Client secret, if any"
          type="password"
          autoComplete="off"
          value={secret}
          onChange={(event) => setSecret(event.target.value)}
        />
        <button type="submit" className="button primary">
          Sign in
        </button>
      </form>
    </>
  );
}

/** What to do about the step that failed. */
export function Fix({ fix, signIn }: Props) {
  if (fix.kind === 'client') return <OwnClient fix={fix} signIn={signIn} />;
  const header = fix.kind === 'header';
  return (
    <>
      <p>
        <b>Fix:</b>{' '}
        <Visible
          text={header ? 'It probably takes an API key. Add a header such as “Authorization: Bearer …”.' : fix.text}
        />
      </p>
      <div className="row wrap">
        {header && <EditServerButton label="Add a header…" field="headers" />}
        {(!header || fix.untried) && (
          <button type="button" className={header ? 'button' : 'button primary'} onClick={() => signIn()}>
            {header ? 'Try the OAuth endpoints of 2025-03-26' : 'Sign in again'}
          </button>
        )}
        {!header && <EditServerButton label="Sign-in settings…" field="oauth" />}
      </div>
    </>
  );
}
