import { useQuery } from '@tanstack/react-query';
import {
  type Call,
  EXPERIMENTS,
  type Experiment,
  firstReplyOf,
  type Trial,
  type Verdict,
  verdictOf,
} from '@wirebench/wire';
import { loadFrame, useStory } from '../result/useStory.ts';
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
  const story = useStory();
  const reply = firstReplyOf(branch);
  const asked = branch.rounds.slice(0, (branch.fork?.round ?? 0) + 1).map((round) => round.asked);
  const { data: verdict } = useQuery({
    queryKey: [server, 'verdict', branch.seq],
    enabled: reply !== undefined,
    queryFn: async () =>
      verdictOf(
        experiment,
        await loadFrame(server, story, reply),
        await Promise.all(asked.map((seq) => loadFrame(server, story, seq))),
      ),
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
export function Experiments({ index, trial }: { index: number; trial: Trial }) {
  const { call, tree } = useStory();
  const fork = useCommand('fork');
  const recorded = useRecorded();
  const request = call?.rounds[index]?.request ?? 0;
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
          const branch = tree.findLast(
            (each) =>
              each.experiment === experiment.id &&
              each.fork?.round === index &&
              each.rounds[index]?.request === request,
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
