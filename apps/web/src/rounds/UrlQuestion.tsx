import { asObject, asString, elicitationAnswer, linkWarnings, parseJson, webUrl } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';
import { Dismiss } from './Dismiss.tsx';
import type { Asking } from './question.ts';

/** The URL is text, not a link, so that nothing fetches it before the person consents. */
export function UrlQuestion({ question, round, work, setWork, onAnswer, rawLink }: Asking) {
  const params = asObject(parseJson(question.params));
  const given = asString(params.url) ?? '';
  const url = webUrl(given);
  const accept = elicitationAnswer('accept');
  const completed = round.completed?.includes(asString(params.elicitationId) ?? '') ?? false;
  const tail = url ? url.href.indexOf('/', url.protocol.length + 2) : 0;

  function open() {
    window.open(url, '_blank', 'noopener,noreferrer');
    // A pushed request is waiting to hear of the consent; in the other forms the person says when to retry.
    if (round.by === 'push') onAnswer(accept);
    else setWork({ opened: true });
  }

  return (
    <div className="stack">
      <p className="notice mono muted" aria-label="URL to open" role="note">
        {url ? (
          <>
            {url.href.slice(0, tail - url.host.length)}
            <strong className="round-host">{url.host}</strong>
            {url.href.slice(tail)}
          </>
        ) : (
          <Visible text={given.slice(0, 2000)} />
        )}
      </p>
      {(url ? linkWarnings(url) : ['This is not an http or https URL, so Wirebench will not open it.']).map(
        (warning) => (
          <p key={warning} className="notice warn small">
            {warning}
          </p>
        ),
      )}
      {completed ? (
        <p className="small good">The server reported it complete.</p>
      ) : (
        work.opened && <p className="small muted">Finish on that page, then retry the call.</p>
      )}
      <div className="row wrap">
        {(work.opened === true || completed) && (
          <button type="button" className="button primary" onClick={() => onAnswer(accept)}>
            Retry
          </button>
        )}
        {url && (
          <button type="button" className={work.opened || completed ? 'button' : 'button primary'} onClick={open}>
            Open the page
          </button>
        )}
        <Dismiss onAnswer={onAnswer} />
        {rawLink(accept)}
      </div>
    </div>
  );
}
