// What a saved call and a recorded one show alike.
import { countOf, formatDuration, type ListedCall } from '@wirebench/wire';
import { showCall } from '../catalog/subject.ts';
import { DifferenceTable } from '../compare/DifferenceTable.tsx';
import { usePage } from '../ui/Pager.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { VerdictBadge } from './VerdictBadge.tsx';

/** `server` is the one that the call is sent to. */
export function CallStanding({ server, call, running }: { server: string; call: ListedCall; running?: string }) {
  const { method = '', subject, verdict } = call;
  const sent = verdict?.call;
  return (
    <>
      {call.destructive && <span className="badge bad">destructive</span>}
      <span className="push row small muted saved-standing">
        {verdict?.ms !== undefined && formatDuration(verdict.ms)}
        {sent !== undefined && (
          <button
            type="button"
            className="link"
            onClick={() => void showCall(server, { call: sent, method, name: subject })}
          >
            Show the run
          </button>
        )}
        <VerdictBadge call={call} running={running} />
      </span>
    </>
  );
}

function Fact({ name, texts }: { name: string; texts: string[] }) {
  const { shown, pager } = usePage(texts, 'lines');
  if (texts.length === 0) return null;
  return (
    <>
      <dt className="small muted">{name}</dt>
      <dd className="mono">
        {pager}
        {shown.map((text, index) => (
          <div key={index}>
            <Visible text={text} />
          </div>
        ))}
      </dd>
    </>
  );
}

export const CallFacts = ({ call, expects }: { call: ListedCall; expects?: boolean }) => (
  <dl className="saved-facts">
    <Fact name="Sends" texts={[`${call.method} ${call.params ?? ''}`]} />
    <Fact
      name="Answers"
      texts={
        call.earlierAnswers ? [`after ${countOf(call.earlierAnswers, 'shared answer')}`, ...call.answers] : call.answers
      }
    />
    <Fact name="Expects" texts={expects ? call.expects : []} />
  </dl>
);

/** Why a call did not pass. `was` names where the expected side comes from. */
export function Shortfall({ call: { name, verdict }, was }: { call: ListedCall; was: string }) {
  return (
    <>
      {verdict?.reasons[0] !== undefined && (
        <p className="notice bad saved-reasons">
          <Visible text={verdict.reasons.join('\n')} />
        </p>
      )}
      {verdict?.differences.first[0] && (
        <DifferenceTable label={`Differences in ${name}`} sides={[was, 'Now']} differences={verdict.differences} />
      )}
    </>
  );
}
