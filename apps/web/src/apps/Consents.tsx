import { asString, parseJson, textAt } from '@wirebench/wire';
import { useEffect, useState } from 'react';
import { LinkPreview } from '../rounds/LinkPreview.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import type { Consent } from './state.ts';

/** The app chooses when a question appears, and could put one under a click that was meant for itself. */
const ARMING_MS = 400;
const YES = { link: 'Open the link', tool: 'Yes, call it', fullscreen: 'Allow full screen' };

function Wish({ consent }: { consent: Consent }) {
  if (consent.kind === 'fullscreen') return <p>The app asks for the full screen, which covers the traffic.</p>;
  if (consent.kind === 'link')
    return (
      <>
        <p>The app asks to open a link.</p>
        <LinkPreview given={consent.url.href} />
      </>
    );
  const { text } = consent.request;
  return (
    <>
      <p>
        The app calls{' '}
        <code>
          <Visible text={asString(parseJson(textAt(text, ['params', 'name'])))?.slice(0, 300) ?? ''} />
        </code>
        , which the server marks as <b className="bad">destructive</b>.
      </p>
      <JsonView label="Arguments to confirm" text={textAt(text, ['params', 'arguments']) ?? '{}'} />
    </>
  );
}

function Asking({ consent, behind }: { consent: Consent; behind: number }) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <fieldset className="app-consent stack" aria-label="The app asks" data-kind={consent.kind}>
      <Wish consent={consent} />
      <div className="row">
        <button
          type="button"
          className={consent.kind === 'tool' ? 'button danger' : 'button primary'}
          disabled={!armed}
          onClick={() => consent.settle(true)}
        >
          {YES[consent.kind]}
        </button>
        <button type="button" className="button" onClick={() => consent.settle(false)}>
          No
        </button>
        {behind > 0 && <span className="small muted">{behind} more after this</span>}
      </div>
    </fieldset>
  );
}

/** One at a time, in the order asked. It takes no focus, so a key that was meant for the app cannot answer it. */
export function Consents({ consents: [first, ...rest] }: { consents: Consent[] }) {
  return <div aria-live="polite">{first && <Asking key={first.key} consent={first} behind={rest.length} />}</div>;
}
