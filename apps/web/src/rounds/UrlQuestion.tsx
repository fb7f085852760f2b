import { asObject, asString, elicitationAnswer, parseJson, webUrl } from '@wirebench/wire';
import { Dismiss } from './Dismiss.tsx';
import { LinkPreview } from './LinkPreview.tsx';
import type { Asking } from './question.ts';

export function UrlQuestion({ question, round, work, setWork, onAnswer, rawLink }: Asking) {
  const params = asObject(parseJson(question.params));
  const given = asString(params.url) ?? '';
  const url = webUrl(given);
  const accept = elicitationAnswer('accept');
  const completed = round.completed?.includes(asString(params.elicitationId) ?? '') ?? false;

  function open() {
    window.open(url, '_blank', 'noopener,noreferrer');
    // A pushed request is waiting to hear of the consent; in the other forms the person says when to retry.
    if (round.by === 'push') onAnswer(accept);
    else setWork({ opened: true });
  }

  return (
    <div className="stack">
      <LinkPreview given={given} />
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
