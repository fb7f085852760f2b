import {
  type Answers,
  answersIn,
  jsonProblem,
  type Question,
  type Round,
  requestStateIn,
  retryParams,
  setAt,
  type Trial,
} from '@wirebench/wire';
import { useState } from 'react';
import { useFrame, useStory } from '../result/useStory.ts';
import { useCommand, useServer, useServerId } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Check } from '../ui/Check.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { store, useStored } from '../ui/useStored.ts';
import { Visible } from '../viewer/Visible.tsx';
import { AnswerText } from './AnswerText.tsx';
import { HeldRetry } from './HeldRetry.tsx';
import { QuestionCard } from './QuestionCard.tsx';

interface Props {
  round: Round;
  trial: Trial;
  questions: Question[];
  /** Whether this answers an earlier round anew, as a branch. */
  fork: boolean;
  editState: boolean;
  onSent: () => void;
}

/** Shows the round from its question down, and takes the focus if the last answer left it nowhere. */
function present(card: HTMLElement | null): void {
  bringIntoView(card?.closest('li') ?? null);
  if (document.activeElement !== document.body) return;
  card?.querySelector<HTMLElement>('.round-question :is(input, textarea, select)')?.focus({ preventScroll: true });
}

/** Gathers an answer to each of a round's questions, and sends the retry once all have one. */
export function RoundForm({ round, trial, questions, fork, editState, onSent }: Props) {
  const server = useServerId();
  const http = useServer(({ target }) => target.transport === 'http');
  const roots = useServer(({ settings }) => settings.roots);
  const place = `answer.${server}.${round.asked}.${fork}`;
  const [given = [], setGiven] = useStored<Answers>(place);
  const [step = false, setStep] = useStored<boolean>(`step.${server}`);
  const [fresh, setFresh] = useState(false);
  const [url, setUrl] = useState('');
  const [state, setState] = useState(requestStateIn(trial.asked) ?? '');
  const [held, setHeld] = useState<string>();
  const [answer, branch] = [useCommand('answer'), useCommand('fork')];
  const { earlier } = useStory();
  const previous = useFrame(fork ? undefined : earlier?.answer);
  const suggested = fork
    ? trial.answers
    : earlier && previous !== undefined
      ? answersIn(previous, earlier.by)
      : undefined;
  const inResult = round.by === 'result';
  const asked = questions.filter(({ kind }) => kind !== 'roots');
  const stateProblem = editState && state.trim() !== '' ? jsonProblem(state) : undefined;

  async function send(answers: Answers, params: string | undefined) {
    const retry = { answers, params, fresh: fresh ? url.trim() || (true as const) : undefined };
    if (fork) select({ run: await branch.mutateAsync({ request: round.request, ...retry }) });
    else await answer.mutateAsync({ asked: round.asked, ...retry });
    store(place, undefined);
    for (const { key } of questions) store(`${place}.${key}`, undefined);
    onSent();
  }
  // A refusal is shown from the command's own state.
  const trySend = (answers: Answers, params?: string) => void send(answers, params).catch(() => {});

  function submit(answers: Answers) {
    if (!inResult || (!step && !editState)) return trySend(answers);
    if (stateProblem) return;
    const listed = questions.flatMap(
      ({ kind, key }): Answers => (kind === 'roots' ? [[key, JSON.stringify({ roots })]] : []),
    );
    const built = retryParams(trial.request, trial.asked, [...answers, ...listed]);
    const params = editState ? setAt(built, ['requestState'], state.trim() || undefined) : built;
    if (step) setHeld(params);
    else trySend(answers, params);
  }

  /** Without text, the question goes unanswered: a pushed one is then rejected. */
  function decide(key: string, text: string | undefined) {
    const next: Answers = [...given.filter(([other]) => other !== key), [key, text ?? '']];
    const answers = asked.flatMap((question) => next.filter(([other]) => other === question.key));
    if (answers.length < asked.length) setGiven(next);
    else submit(answers.filter(([, each]) => each !== ''));
  }

  const busy = answer.isPending || branch.isPending;
  return (
    <div ref={present} className="round-card stack" data-busy={busy}>
      {fork && (
        <p className="small muted">
          A different answer calls the server again from this round’s state. The branch that you are on stays.
        </p>
      )}
      {held !== undefined && (
        <HeldRetry
          params={held}
          busy={busy}
          onSend={(params) => trySend([], params)}
          onBack={() => setHeld(undefined)}
        />
      )}
      <fieldset className="stack" hidden={held !== undefined} disabled={busy}>
        {editState && (
          <label className="small muted">
            requestState, as JSON; empty sends none. Clients must echo it unchanged, so this breaks the rules on
            purpose.
            <textarea
              className="input mono"
              aria-label="requestState"
              aria-invalid={stateProblem !== undefined}
              rows={3}
              spellCheck={false}
              value={state}
              onChange={(event) => setState(event.target.value)}
            />
            <Refusal error={stateProblem && `Nothing is sent until this is JSON. ${stateProblem}`} />
          </label>
        )}
        {questions.map((question) => {
          const { key, kind, message } = question;
          const decided = given.find(([other]) => other === key)?.[1];
          return (
            <div key={key} className="round-question stack">
              {questions.length > 1 && (
                <p>
                  <code className="muted">
                    <Visible text={key} />
                  </code>{' '}
                  <Visible text={message.slice(0, 5000)} />
                </p>
              )}
              {kind === 'roots' ? (
                <p className="small muted">
                  <span className="badge">roots · deprecated</span> Answered from the list on the Overview:{' '}
                  {roots.map(({ uri }) => uri).join(', ') || 'none'}
                </p>
              ) : decided === undefined ? (
                <QuestionCard
                  question={question}
                  round={round}
                  place={`${place}.${key}`}
                  fork={fork}
                  suggested={suggested?.find(([other]) => other === key)?.[1]}
                  onAnswer={(text) => decide(key, text)}
                />
              ) : (
                <p className="small">
                  {decided === '' ? 'Left out' : <AnswerText text={decided} />}{' '}
                  <button
                    type="button"
                    className="link"
                    onClick={() => setGiven(given.filter(([other]) => other !== key))}
                  >
                    Change
                  </button>
                </p>
              )}
            </div>
          );
        })}
        {asked.length === 0 && (
          <p>
            <button type="button" className="button primary" onClick={() => submit([])}>
              {step ? 'Edit the retry' : 'Retry'}
            </button>
          </p>
        )}
      </fieldset>
      {inResult && (
        <div className="row wrap muted round-options">
          <Check
            checked={fresh}
            onChange={setFresh}
            title="Catches a server that keeps round state in memory, and would fail behind a load balancer"
          >
            Retry on a fresh {http ? 'connection' : 'process'}
          </Check>
          <Check checked={step} onChange={setStep}>
            Hold the retry to edit it
          </Check>
          {fresh && http && (
            <input
              className="input mono"
              aria-label="Second URL"
              placeholder="A second URL, if any; it gets the same headers"
              spellCheck={false}
              value={url}
              onChange={(event) => setUrl(event.target.value)}
            />
          )}
        </div>
      )}
      <Refusal error={answer.error ?? branch.error} />
    </div>
  );
}
