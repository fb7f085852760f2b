import {
  type Answers,
  answersIn,
  asString,
  byteSize,
  type Call,
  countOf,
  type EventRef,
  formatDuration,
  isUnanswered,
  parseJson,
  type Question,
  questionsIn,
  ROUNDS_A_PAGE,
  type Round,
  requestStateIn,
  textAt,
} from '@wirebench/wire';
import { memo, useState } from 'react';
import { frameRef, StoryContext, useFrameAt, useStory, useTurnedStory } from '../result/useStory.ts';
import { useEnded, useRecorded, useServer, useServerId } from '../source/hooks.ts';
import { showRow } from '../traffic/showRow.ts';
import { Pager, usePage } from '../ui/Pager.tsx';
import { useStored } from '../ui/useStored.ts';
import { Visible } from '../viewer/Visible.tsx';
import { AnswerText } from './AnswerText.tsx';
import { Experiments } from './Experiments.tsx';
import { RecordedQuestions } from './RecordedQuestions.tsx';
import { Rerun } from './Rerun.tsx';
import { RoundForm } from './RoundForm.tsx';
import { shownMessage } from './question.ts';
import { type RetryWork, workPlace } from './work.ts';
import './rounds.css';

function Given({ round, questions, answers }: { round: Round; questions: Question[]; answers: Answers }) {
  const person = round.humanMs !== undefined && !round.silent;
  const { shown, pager } = usePage(answers, 'answers');
  if (round.outlived) return <p className="small muted">The call ended first, so Wirebench dismissed this.</p>;
  const time = person && <span className="muted round-time"> · you {formatDuration(round.humanMs ?? 0)}</span>;
  if (answers.length === 0) {
    const what =
      round.by === 'push' || round.by === 'task'
        ? 'Rejected'
        : round.by === 'error'
          ? 'Retried'
          : questions.length > 0
            ? 'Retried with no answer'
            : 'Retried with the state alone';
    return (
      <p className="small muted">
        {what}
        {time}
      </p>
    );
  }
  const lines = shown.map(([key, text], index) => (
    <p key={index} className="small">
      {answers.length > 1 && (
        <code className="muted">
          <Visible text={key} />{' '}
        </code>
      )}
      <AnswerText text={text} />
      {index === shown.length - 1 && time}
    </p>
  ));
  return (
    <>
      {pager}
      {lines}
    </>
  );
}

/** How a round came, and what became of the state. */
function provenance(round: Round, request: string, asked: string): string {
  if (round.by === 'push') return `pushed as a request${round.guessed ? ', perhaps for another running call' : ''}`;
  if (round.by === 'task') return 'in the task’s state';
  if (round.by === 'error') return 'in error −32042';
  const [before, now] = [textAt(request, ['params', 'requestState']), requestStateIn(asked)];
  if (now === undefined) return before === undefined ? 'no requestState' : 'requestState dropped';
  const change = before === undefined ? 'new' : parseJson(before) === parseJson(now) ? 'unchanged' : 'changed';
  return `requestState ${change}, ${byteSize({ text: asString(parseJson(now)) ?? now })} bytes`;
}

interface RoundProps {
  round: Round;
  index: number;
  waiting: boolean;
  /** Whether any experiment has started from it. */
  tried: boolean;
  request?: EventRef;
  asked?: EventRef;
  answer?: EventRef;
}

// Its props keep their identity from one story to the next, so earlier rounds are not drawn again.
const RoundItem = memo(function RoundItem({ round, index, waiting, tried, ...frames }: RoundProps) {
  const server = useServer(({ name, tap }) => (tap ? 'the server' : name));
  const [request, asked, answer] = [useFrameAt(frames.request), useFrameAt(frames.asked), useFrameAt(frames.answer)];
  const [recorded, ended] = [useRecorded(), useEnded()];
  const [panel, setPanel] = useState<'fork' | 'experiments'>();
  const [work, setWork] = useStored<RetryWork>(workPlace(useServerId(), round.asked, !waiting));
  const editing = work?.state !== undefined;
  const questions = asked === undefined ? [] : questionsIn(asked, round.by, round.keys);
  const answers = answer === undefined ? undefined : answersIn(answer, round.by);
  if (request === undefined || asked === undefined) return <li className="round muted">Loading round {index + 1}…</li>;

  const toggle = (next: typeof panel) => setPanel(panel === next ? undefined : next);
  const inResult = round.by === 'result';
  const open = !recorded && (waiting || (panel === 'fork' && inResult));
  const only = questions.length === 1 ? questions[0] : undefined;
  const quoted = only?.kind === 'form' || only?.kind === 'url';
  return (
    <li
      className="round"
      aria-label={`Round ${index + 1}`}
      data-waiting={waiting && !ended}
      data-answered={round.answer !== undefined}
    >
      <span className="round-number">{index + 1}</span>
      <div className="round-head">
        <h3>
          {only ? (
            <Visible text={quoted ? `“${shownMessage(only.message)}”` : only.message} />
          ) : questions.length > 0 ? (
            countOf(questions.length, 'question')
          ) : (
            'No question'
          )}
        </h3>
        <span className="row small">
          <button
            type="button"
            className="link muted"
            title="Show its frames"
            onClick={() => showRow(round.by === 'push' ? round.asked : (round.poll ?? round.request))}
          >
            <Visible text={round.id ? `id ${round.id.slice(0, 20)}` : 'notification'} /> ·{' '}
            {formatDuration(round.serverMs)}
          </button>
          {!waiting && !recorded && (
            <button type="button" className="link" aria-expanded={panel === 'fork'} onClick={() => toggle('fork')}>
              Fork here
            </button>
          )}
          {inResult && (tried || !recorded) && (
            <button
              type="button"
              className="link"
              aria-expanded={panel === 'experiments'}
              onClick={() => toggle('experiments')}
            >
              Experiments
            </button>
          )}
        </span>
      </div>
      <p className="small muted">
        Asked by <Visible text={server} /> · {provenance(round, request, asked)}
        {open && requestStateIn(asked) !== undefined && (
          <>
            {' '}
            ·{' '}
            <button
              type="button"
              className="link"
              aria-label="Edit requestState"
              aria-expanded={editing}
              onClick={() => setWork({ ...work, state: editing ? undefined : requestStateIn(asked) })}
            >
              Edit
            </button>
          </>
        )}
        {round.completed && !waiting && <span className="good"> · the server reported it complete</span>}
      </p>
      {answers && <Given round={round} questions={questions} answers={answers} />}
      {round.by === 'task' && round.outlived && <p className="small muted">The task went on without an answer.</p>}
      {recorded && round.answer === undefined && !round.silent && (
        <p className="small warn">{waiting && !ended ? 'Not answered yet.' : 'This was never answered.'}</p>
      )}
      {recorded && <RecordedQuestions questions={questions} answered={round.answer !== undefined} />}
      {panel === 'experiments' && <Experiments round={round} trial={{ request, asked, answers }} />}
      {open && (
        <RoundForm
          key={String(waiting)}
          round={round}
          trial={{ request, asked, answers }}
          questions={questions}
          fork={!waiting}
          onSent={() => setPanel(undefined)}
        />
      )}
      {panel === 'fork' && !inResult && <Rerun index={index} />}
    </li>
  );
});

/** A call's rounds, inline and in order. A new round brings back the page that has it. */
export function Rounds({ call }: { call: Call }) {
  const [story, turn] = useTurnedStory('round', `${call.seq} ${useStory().rounds.total}`);
  const held = useServer((server) =>
    server.waiting.some((each) => each.call === call.seq && call.rounds.at(-1)?.silent),
  );
  if (call.rounds.length === 0) return null;
  return (
    <StoryContext value={story}>
      <div>
        <Pager {...story.rounds} size={ROUNDS_A_PAGE} noun="rounds" onTurn={turn} />
        <ol className="rounds" aria-label="Rounds" start={story.rounds.from + 1}>
          {story.call?.rounds.map((round, offset) => (
            <RoundItem
              key={`${call.seq} ${round.asked}`}
              round={round}
              index={story.rounds.from + offset}
              waiting={call.status === 'waiting' && (!round.silent || held) && isUnanswered(round)}
              tried={story.experiments.some(({ rounds }) => rounds[0]?.asked === round.asked)}
              request={frameRef(story, round.request)}
              asked={frameRef(story, round.asked)}
              answer={frameRef(story, round.answer)}
            />
          ))}
        </ol>
      </div>
    </StoryContext>
  );
}
