import { useMutation } from '@tanstack/react-query';
import { answersIn, countOf, ownParams } from '@wirebench/wire';
import { loadWholeCall, useStory } from '../result/useStory.ts';
import { ask, useServerId } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';

/** What stands in for a fork where a round has no state to start from. */
export function Rerun({ index }: { index: number }) {
  const server = useServerId();
  const rerun = useMutation({
    async mutationFn(run: number) {
      const { call, text } = await loadWholeCall(server, run);
      const script = await Promise.all(
        call.rounds.slice(0, index).map(async ({ answer, by }) => answersIn(await text(answer), by)),
      );
      select({
        run: await ask(server, 'call', { method: call.method, params: ownParams(await text(call.seq)), script }),
      });
    },
  });
  const { call } = useStory();
  return (
    <div className="round-card stack">
      <p>
        This round cannot be forked:{' '}
        {call?.task
          ? 'a task keeps its place at the server'
          : 'a legacy server asks from inside the running call and keeps its place in memory'}
        , so there is no state to start from.
      </p>
      {call && call.rounds[0]?.asked !== call.seq && call.method !== 'tasks/get' && (
        <div className="row">
          <button type="button" className="button primary" onClick={() => rerun.mutate(call.seq)}>
            Call again up to here
          </button>
          <span className="small muted">
            Calls the server again{index > 0 && `, with your ${countOf(index, 'earlier answer')}`}.
          </span>
        </div>
      )}
      <Refusal error={rerun.error} />
    </div>
  );
}
