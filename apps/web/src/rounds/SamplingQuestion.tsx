import {
  entriesAt,
  formatCount,
  hasObjectArguments,
  type ModelTurn,
  objectText,
  type SampledReply,
  samplingAnswer,
  samplingReplyIn,
  spanAt,
} from '@wirebench/wire';
import { useState } from 'react';
import { Messages } from '../content/Messages.tsx';
import { AskModel } from '../models/AskModel.tsx';
import { CallsEditor } from '../models/CallsEditor.tsx';
import { useChosenModel } from '../models/useModels.ts';
import { useSampledText } from '../models/useSampledText.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import type { Asking } from './question.ts';

function Byline({
  reply: { model, stopReason, usage, cut },
  onDiscard,
}: {
  reply: SampledReply;
  onDiscard: () => void;
}) {
  return (
    <p className="row wrap small muted" role="status">
      <span>
        Written by <Visible text={model} />
        {usage && ` · ${formatCount(usage.input)} tokens in, ${formatCount(usage.output)} out`}
      </span>
      <span className={cut || stopReason === 'interrupted' ? 'badge warn' : 'badge'}>
        <Visible text={stopReason} />
      </span>
      {cut && <span>It ran into the limit on its length, which reasoning counts towards.</span>}
      <button type="button" className="link push" onClick={onDiscard}>
        Discard it
      </button>
    </p>
  );
}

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
  const chosen = useChosenModel();
  const [problem, setProblem] = useState<string>();
  const { run, sampled } = work;
  const written = useSampledText(run?.id, (end) => {
    if ('reply' in end) return setWork({ ...work, run: undefined, sampled: end.reply });
    const part = { text: end.text, calls: [], model: run?.model ?? '', stopReason: 'interrupted' };
    setProblem(end.problem);
    setWork({ ...work, run: undefined, sampled: end.text === '' ? sampled : part });
  });

  const before = samplingReplyIn(suggested ?? '{}');
  const start = fork ? before : undefined;
  const reply = sampled ?? { text: work.reply ?? start?.text ?? '', calls: work.calls ?? start?.calls ?? [] };
  function edit(change: Partial<ModelTurn>) {
    const { text, calls } = { ...reply, ...change };
    setWork(sampled ? { ...work, sampled: { ...sampled, text, calls } } : { ...work, reply: text, calls });
  }
  const ready = !run && reply.calls.every(hasObjectArguments);
  const send = () => ready && onAnswer(samplingAnswer(reply));
  const messages = spanAt(params, ['messages']);
  const settings = entriesAt(params).filter(([key]) => key !== 'messages');
  return (
    <div className="stack" onKeyDown={onSendKey(send)}>
      <p className="small muted">
        <span className="badge">sampling · deprecated</span> The server asks the host’s model.{' '}
        {chosen ? 'Ask yours, or write the reply.' : 'You write the reply.'}
      </p>
      {settings.length > 0 && <JsonView label="Sampling settings" text={objectText(settings)} />}
      {messages && <Messages text={params} span={messages} />}
      <AskModel
        params={params}
        asked={fork ? undefined : round.asked}
        again={sampled !== undefined}
        run={run?.id}
        onStarted={(started) => {
          setProblem(undefined);
          setWork({ ...work, run: started });
        }}
      />
      <Refusal error={problem} />
      {sampled && !run && <Byline reply={sampled} onDiscard={() => setWork({ ...work, sampled: undefined })} />}
      <textarea
        className="input sampled-text"
        aria-label="The model’s reply"
        aria-busy={run !== undefined}
        placeholder={run ? 'Waiting for the model…' : 'The model’s reply'}
        rows={3}
        readOnly={run !== undefined}
        value={run ? written : reply.text}
        onChange={(event) => edit({ text: event.target.value })}
      />
      {!run && <CallsEditor params={params} calls={reply.calls} onChange={(calls) => edit({ calls })} />}
      <div className="row wrap">
        <button
          type="button"
          className={chosen && !sampled ? 'button' : 'button primary'}
          disabled={!ready}
          onClick={send}
        >
          Send the reply
        </button>
        <button type="button" className="button" onClick={() => onAnswer(undefined)}>
          {round.by === 'push' ? 'Reject' : 'Leave it out'}
        </button>
        {!fork && !run && before && (
          <button type="button" className="link" onClick={() => setWork({ reply: before.text, calls: before.calls })}>
            Use the last answer
          </button>
        )}
        {!run && rawLink(samplingAnswer(reply))}
      </div>
    </div>
  );
}
