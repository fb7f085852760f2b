import { useQuery } from '@tanstack/react-query';
import {
  type Call,
  EXPERIMENTS,
  type Experiment,
  firstReplyOf,
  firstRoundOf,
  type Round,
  type Trial,
  type Verdict,
  verdictOf,
} from '@wirebench/wire';
import { loadWholeCall, useStory } from '../result/useStory.ts';
import { useCommand, useRecorded, useServerId } from '../source/hooks.ts';
import { showRow } from '../traffic/showRow.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';

const GRADES: Record<Verdict['grade'], [string, string]> = {
  follows: ['follows the spec', 'good'],
  allowed: ['allowed', ''],
  should: ['breaks a SHOULD', 'warn'],
  unclear: ['unclear', 'warn'],
  must: ['breaks a MUST', 'bad'],
};

function Finding({ experiment, branch }: { experiment: Experiment; branch: Call }) {
  const server = useServerId();
  const reply = firstReplyOf(branch);
  const { data: verdict } = useQuery({
    queryKey: [server, 'verdict', branch.seq],
    enabled: reply !== undefined,
    async queryFn() {
      const { call, text } = await loadWholeCall(server, branch.seq);
      const asked = call.rounds.slice(0, firstRoundOf(call) + 1).map((round) => text(round.asked));
      return verdictOf(experiment, await text(reply), await Promise.all(asked));
    },
  });
  const unanswered = reply === undefined ? branch.failure : undefined;
  if (!verdict && !unanswered) return <span className="muted">Waiting for the server…</span>;
  const [label, tone] = verdict ? GRADES[verdict.grade] : ['no reply', 'bad'];
  return (
    <span>
      <span className={`badge ${tone}`}>{label}</span> <Visible text={verdict?.text ?? unanswered?.message ?? ''} />{' '}
      <button type="button" className="link" onClick={() => showRow(branch.seq)}>
        Frames
      </button>
    </span>
  );
}

/** Odd answers to one round, each a click away, with a verdict on what the server did. */
export function Experiments({ round: { request, asked }, trial }: { round: Round; trial: Trial }) {
  const { call, experiments } = useStory();
  const fork = useCommand('fork');
  const recorded = useRecorded();
  return (
    <div className="round-card stack">
      <p className="notice warn small" hidden={recorded}>
        Each experiment{' '}
        <b>
          calls <Visible text={call?.name ?? call?.method ?? ''} /> again
        </b>{' '}
        from this round, effects included.
      </p>
      <ul className="round-experiments small" aria-label="Experiments">
        {EXPERIMENTS.map((experiment) => {
          const plan = experiment.plan(trial);
          const branch = experiments.find(
            (each) => each.experiment === experiment.id && each.rounds[0]?.asked === asked,
          );
          if (recorded && !branch) return null;
          return (
            <li key={experiment.id}>
              {recorded ? (
                <span>{experiment.title}</span>
              ) : (
                <button
                  type="button"
                  className="button"
                  disabled={'unfit' in plan}
                  onClick={() =>
                    'params' in plan &&
                    fork.mutate({ request, answers: [], params: plan.params, experiment: experiment.id })
                  }
                >
                  {experiment.title}
                </button>
              )}
              {branch ? (
                <Finding experiment={experiment} branch={branch} />
              ) : (
                <span className="muted">{'unfit' in plan ? plan.unfit : experiment.question}</span>
              )}
            </li>
          );
        })}
      </ul>
      <Refusal error={fork.error} />
    </div>
  );
}
