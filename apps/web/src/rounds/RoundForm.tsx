import {
  type Answers,
  answersIn,
  indentJson,
  jsonProblem,
  type Question,
  questionsIn,
  type Round,
  retryParams,
  sameShape,
  setAt,
  type Trial,
  withRoots,
} from '@wirebench/wire';
import { useSecretFields } from '../form/useSecretFields.ts';
import { useFrame, useStory } from '../result/useStory.ts';
import { useCommand, useServer, useServerId } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Check } from '../ui/Check.tsx';
import { usePage } from '../ui/Pager.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { forget, useStored } from '../ui/useStored.ts';
import { Visible } from '../viewer/Visible.tsx';
import { AnswerText } from './AnswerText.tsx';
import { HeldRetry } from './HeldRetry.tsx';
import { QuestionCard } from './QuestionCard.tsx';
import { QUESTIONS_A_PAGE, shownMessage } from './question.ts';
import { type RetryWork, workPlace } from './work.ts';

interface Props {
  round: Round;
  trial: Trial;
  questions: Question[];
  /** Whether this answers an earlier round anew, as a branch. */
  fork: boolean;
  onSent: () => void;
}

/** Shows the round from its question down. It takes the focus from the Run that led to it, or from nowhere. */
function present(card: HTMLElement | null): void {
  if (!card) return;
  bringIntoView(card.closest('li'));
  const justRun = card.dataset.prompt === 'true' && document.activeElement?.closest('[aria-label="Request"]');
  if (document.activeElement !== document.body && !justRun) return;
  const control = card.querySelector<HTMLElement>('.round-question :is(input, textarea, select):not(.ask-model *)');
  (control ?? card).focus({
    preventScroll: true,
  });
}

// After a longer wait the person may be typing something else.
const PROMPT_MS = 1000;

/** What the previous run answered, where it was asked the same. */
function useEarlierAnswers(questions: Question[]): Answers {
  const { earlier } = useStory();
  const [asked, answered] = [useFrame(earlier?.asked), useFrame(earlier?.answer)];
  if (!earlier || asked === undefined || answered === undefined) return [];
  const same = questionsIn(asked, earlier.by, earlier.keys).filter((old) =>
    questions.some((now) => sameShape(old, now)),
  );
  return answersIn(answered, earlier.by).filter(([key]) => same.some((old) => old.key === key));
}

/** Gathers an answer to each of a round's questions, and sends the retry once all have one. */
export function RoundForm({ round, trial, questions, fork, onSent }: Props) {
  const server = useServerId();
  const http = useServer(({ target }) => target.transport === 'http');
  const roots = useServer(({ settings }) => settings.roots);
  const place = workPlace(server, round.asked, fork);
  const [work = {}, setWork] = useStored<RetryWork>(place);
  useSecretFields(place, `[${questions.map(({ params }) => params).join()}]`);
  const { given = [], fresh = false, url = '', state, held } = work;
  const change = (part: RetryWork) => setWork({ ...work, ...part });
  const [step = false, setStep] = useStored<boolean>(`step.${server}`);
  const [answer, branch] = [useCommand('answer'), useCommand('fork')];
  const earlier = useEarlierAnswers(questions);
  const suggested = fork ? trial.answers : earlier;
  const inResult = round.by === 'result';
  const asked = questions.filter(({ kind }) => kind !== 'roots');
  const decisions = new Map(given);
  const sought = questions.findIndex(({ key, kind }) => kind !== 'roots' && !decisions.has(key));
  const { shown, pager } = usePage(questions, 'questions', { size: QUESTIONS_A_PAGE, sought });
  const stateProblem = state?.trim() ? jsonProblem(state) : undefined;

  async function send(answers: Answers, params: string | undefined) {
    const retry = { answers, params, fresh: fresh ? url.trim() || (true as const) : undefined };
    if (fork) select({ run: await branch.mutateAsync({ request: round.request, ...retry }) });
    else await answer.mutateAsync({ asked: round.asked, ...retry });
    onSent();
    if (fork) forget((key) => key.startsWith(place));
  }
  // A refusal is shown from the command's own state.
  const trySend = (answers: Answers, params?: string) => void send(answers, params).catch(() => {});

  function submit(answers: Answers) {
    if (!inResult || (!step && state === undefined)) return trySend(answers);
    if (stateProblem) return;
    const built = retryParams(trial.request, trial.asked, withRoots(questions, answers, roots));
    const params = state !== undefined ? setAt(built, ['requestState'], state.trim() || undefined) : built;
    if (step) change({ held: indentJson(params) });
    else trySend(answers, params);
  }

  /** Without text, the question goes unanswered: a pushed one is then rejected. */
  function decide(key: string, text: string | undefined) {
    const next: Answers = [...given.filter(([other]) => other !== key), [key, text ?? '']];
    const answers = asked.flatMap((question) => next.filter(([other]) => other === question.key));
    if (answers.length < asked.length) change({ given: next });
    else submit(answers.filter(([, each]) => each !== ''));
  }

  const busy = answer.isPending || branch.isPending;
  return (
    // Ctrl/Cmd+Enter in a round never starts the call again.
    <div
      ref={present}
      className="round-card stack"
      tabIndex={-1}
      data-prompt={round.serverMs < PROMPT_MS}
      onKeyDown={onSendKey(() => asked.length === 0 && submit([]))}
    >
      {fork && (
        <p className="small muted">
          A different answer calls the server again from this round’s state. The branch that you are on stays.
        </p>
      )}
      {held !== undefined && (
        <HeldRetry
          params={held}
          busy={busy}
          onChange={(params) => change({ held: params })}
          onSend={() => trySend([], held)}
        />
      )}
      <fieldset className="stack" hidden={held !== undefined} disabled={busy}>
        {state !== undefined && (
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
              onChange={(event) => change({ state: event.target.value })}
            />
            <Refusal error={stateProblem && `Nothing is sent until this is JSON. ${stateProblem}`} />
          </label>
        )}
        {pager}
        {shown.map((question) => {
          const { key, kind, message } = question;
          const decided = decisions.get(key);
          return (
            <div key={key} className="round-question stack">
              {questions.length > 1 && (
                <p>
                  <code className="muted">
                    <Visible text={key} />
                  </code>{' '}
                  <Visible text={shownMessage(message)} />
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
                  place={`${place}q.${key}`}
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
                    onClick={() => change({ given: given.filter(([other]) => other !== key) })}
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
            onChange={(on) => change({ fresh: on })}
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
              onChange={(event) => change({ url: event.target.value })}
            />
          )}
        </div>
      )}
      <Refusal error={answer.error ?? branch.error} />
    </div>
  );
}
