import { useQuery } from '@tanstack/react-query';
import { bounded, type Call, callDocument, differences, type Story, shownDifference } from '@wirebench/wire';
import { DifferenceTable } from '../compare/DifferenceTable.tsx';
import { useServerId, useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { loadWholeCall, useStory } from './useStory.ts';

const MOST = 200;

async function loadDocument(server: string, run: number): Promise<string> {
  const { call, text } = await loadWholeCall(server, run);
  const seqs = [call.seq, call.reply, ...call.rounds.flatMap(({ asked, answer }) => [asked, answer])];
  const texts = new Map(await Promise.all(seqs.map(async (seq) => [seq, await text(seq)] as const)));
  return callDocument(call, (seq) => texts.get(seq) ?? '{}');
}

function Title({ story: { position, branches }, call }: { story: Story; call: Call }) {
  return (
    <>
      Run {position.index}
      {branches.total > 0 && (branches.number ? `, branch ${branches.number}` : ', an experiment')}{' '}
      <StatusBadge call={call} />
    </>
  );
}

/** Two runs or branches side by side, by path. */
export function Compare({ call, other, onClose }: { call: Call; other: number; onClose: () => void }) {
  const server = useServerId();
  const ours = useStory();
  const theirs = useView('story', { run: other }).data;
  const left = theirs?.call;
  const { data: found, error } = useQuery({
    queryKey: [server, 'compare', left, call],
    enabled: left !== undefined,
    async queryFn() {
      const [before, after] = await Promise.all([other, call.seq].map((run) => loadDocument(server, run)));
      return bounded(differences(before, after), MOST, shownDifference);
    },
  });
  if (!left || !theirs) return null;
  return (
    <>
      <Refusal error={error} />
      <DifferenceTable
        label="Comparison"
        sides={[<Title key="left" story={theirs} call={left} />, <Title key="right" story={ours} call={call} />]}
        differences={found ?? { first: [], more: 0 }}
      />
      {found?.first.length === 0 && <p className="muted">The two have the same arguments, answers and result.</p>}
      <p>
        <button type="button" className="link" onClick={onClose}>
          Close the comparison
        </button>
      </p>
    </>
  );
}
