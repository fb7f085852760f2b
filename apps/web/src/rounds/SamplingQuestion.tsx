import { asString, entriesAt, objectText, parseJson, samplingAnswer, spanAt, textAt } from '@wirebench/wire';
import { Messages } from '../content/Messages.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import type { Asking } from './question.ts';

export function SamplingQuestion({
  question: { params },
  round,
  fork,
  suggested,
  work,
  setWork,
  onAnswer,
  rawLink,
}: Asking) {
  const before = asString(parseJson(textAt(suggested ?? '{}', ['content', 'text'])));
  const reply = work.reply ?? (fork ? before : undefined) ?? '';
  const messages = spanAt(params, ['messages']);
  const settings = entriesAt(params).filter(([key]) => key !== 'messages');
  const send = () => onAnswer(samplingAnswer(reply));
  return (
    <div className="stack" onKeyDown={onSendKey(send)}>
      <p className="small muted">
        <span className="badge">sampling · deprecated</span> The server asks the host’s model. You write the reply.
      </p>
      {settings.length > 0 && <JsonView label="Sampling settings" text={objectText(settings)} />}
      {messages && <Messages text={params} span={messages} />}
      <textarea
        className="input"
        aria-label="The model’s reply"
        placeholder="The model’s reply"
        rows={3}
        value={reply}
        onChange={(event) => setWork({ reply: event.target.value })}
      />
      <div className="row wrap">
        <button type="button" className="button primary" onClick={send}>
          Send the reply
        </button>
        <button type="button" className="button" onClick={() => onAnswer(undefined)}>
          {round.by === 'push' ? 'Reject' : 'Leave it out'}
        </button>
        {!fork && before !== undefined && (
          <button type="button" className="link" onClick={() => setWork({ reply: before })}>
            Use the last answer
          </button>
        )}
        {rawLink(samplingAnswer(reply))}
      </div>
    </div>
  );
}
