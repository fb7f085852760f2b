import { useEffect, useEffectEvent, useRef } from 'react';
import { useIsOpen, useStateOf } from '../shell/openServers.ts';
import { useSelection } from '../source/selection.ts';
import { isTyping, useKey } from '../ui/useKey.ts';
import { openRound, suggestion } from './answers.ts';
import { Fact } from './Fact.tsx';
import { activity, answerFor, goTo, leadBack, leave, runAgain } from './guide.ts';
import { type Progress, progress } from './progress.ts';
import { STEPS, stepAt } from './steps.ts';
import { useScene } from './useScene.tsx';
import './tour.css';

/** The keys of a presenter's remote, and the arrows, where the page has no other use for them. */
function useStepKey(keys: string[], enabled: boolean, act: () => void) {
  useKey(
    (event) =>
      enabled &&
      keys.includes(event.key) &&
      !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.repeat) &&
      (event.key.startsWith('Page') || !isTyping(event)),
    act,
  );
}

function Banner({ tour }: { tour: Progress }) {
  const { step: index, server } = tour;
  const step = stepAt(index);
  const { busy, problem } = activity.use((now) => now);
  const { scene, away, error } = useScene(tour);
  const closed = !useIsOpen(server) && server !== undefined;
  const here = useSelection((now) => now.server === server || now.server === 'tour');
  const evidence = scene?.evidence;
  const round = evidence && openRound(evidence);
  const last = index === STEPS.length - 1;
  const stopped = useStateOf(server, (state) => state?.connection.status === 'failed');
  const gone = !(last && scene) && (closed ? 'is closed' : stopped && 'has stopped');
  const hitch = problem ?? error?.message;
  const stuck =
    !busy &&
    (gone
      ? `The bookshop ${gone}. Next starts it again, and goes on from this step.`
      : hitch && `${hitch} Next tries this step again.`);
  const waits = busy || (!stuck && (!scene || evidence?.call.status === 'running'));

  // A reload may have come between a step's start and its call.
  const resume = useEffectEvent(() => {
    const sent = step.kind === 'reading' ? server : step.kind === 'calling' ? tour.calls[step.title] : tour.eras;
    if (!sent && !closed) void goTo(index);
  });
  const nextButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    resume();
    nextButton.current?.focus();
  }, []);

  function next() {
    if (waits) return;
    if (stuck) void goTo(index);
    else if (evidence && round) void answerFor(evidence);
    else if (last) leave();
    else void goTo(index + 1);
  }
  const back = () => !busy && index > 0 && void goTo(index - 1);
  useStepKey(['ArrowRight', 'PageDown'], (here || closed) && !(last && scene), next);
  useStepKey(['ArrowLeft', 'PageUp'], here, back);

  return (
    <section className="tour" aria-label="Tour" data-look={away ? undefined : scene?.look?.pane}>
      <div className="tour-where">
        <h2>{step.title}</h2>
        <ol aria-label="Steps">
          {STEPS.map(({ title }, at) => (
            <li key={title}>
              <button
                type="button"
                title={title}
                aria-label={`Step ${at + 1}: ${title}`}
                aria-current={at === index && 'step'}
                tabIndex={at === index ? -1 : undefined}
                onClick={() => !busy && void goTo(at)}
              >
                {at + 1}
              </button>
            </li>
          ))}
        </ol>
      </div>
      <p className="tour-text" aria-live="polite" aria-busy={waits && !scene?.text}>
        {stuck || (scene?.text ?? <span className="muted slow">Waiting for the bookshop…</span>)}
      </p>
      <div className="tour-controls">
        <div className="row">
          <button type="button" className="button" aria-disabled={busy || index === 0} onClick={back}>
            Back
          </button>
          <button type="button" className="button primary" ref={nextButton} aria-disabled={waits} onClick={next}>
            {last && !stuck ? 'Finish' : 'Next'}
          </button>
          <button
            type="button"
            className="close muted"
            aria-label="Leave the tour"
            title="Leave the tour"
            onClick={leave}
          >
            ×
          </button>
        </div>
        <p className="small muted">
          {away && (
            <button type="button" className="link" onClick={leadBack}>
              Show this step
            </button>
          )}{' '}
          {scene?.failed && (
            <button type="button" className="link" onClick={() => !busy && void runAgain()}>
              Run it again
            </button>
          )}
          {!away && !stuck && evidence && round && (
            <>
              Next answers <Fact of={suggestion(evidence, round).value ?? 'cancel'} />
            </>
          )}
          {!away && index === 0 && 'Or press →'}
        </p>
      </div>
    </section>
  );
}

export function Tour() {
  const tour = progress.use((now) => now);
  return tour ? <Banner key={tour.began} tour={tour} /> : null;
}
