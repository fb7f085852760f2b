import { useQuery } from '@tanstack/react-query';
import {
  answersIn,
  type Call,
  type Difference,
  differences,
  objectText,
  ownParams,
  type Story,
  setAt,
  textAt,
} from '@wirebench/wire';
import { useServerId, useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { formatPath } from '../viewer/path.ts';
import { Visible } from '../viewer/Visible.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { loadFrame, useStory } from './useStory.ts';

const MOST = 200;
const CELL_CHARS = 600;

/** A call as one document: what was asked for, each round's answers, and how it ended. */
async function digest(server: string, story: Story, call: Call): Promise<string> {
  const text = (seq: number | undefined) => loadFrame(server, story, seq);
  const params = ['inputResponses', 'requestState'].reduce(
    (own, key) => setAt(own, [key], undefined),
    ownParams(await text(call.seq)),
  );
  const rounds = await Promise.all(
    call.rounds.map(async ({ answer, by }, index): Promise<[string, string | undefined]> => {
      const answers = answersIn(await text(answer), by);
      return [`round${index + 1}`, by === 'push' ? answers[0]?.[1] : answer ? objectText(answers) : undefined];
    }),
  );
  const reply = await text(call.reply);
  return objectText([
    ['params', params],
    ...rounds,
    ['result', textAt(reply, ['result'])],
    ['error', textAt(reply, ['error'])],
    ['failure', JSON.stringify(call.failure?.message)],
  ]);
}

function Cell({ text }: { text: string | undefined }) {
  return (
    <td>
      {text === undefined ? (
        <span className="muted">absent</span>
      ) : (
        <Visible text={text.length > CELL_CHARS ? `${text.slice(0, CELL_CHARS)}…` : text} />
      )}
    </td>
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
      const list: Difference[] = [];
      if (!theirs || !left) return list;
      for (const each of differences(await digest(server, theirs, left), await digest(server, ours, call)))
        if (list.push(each) > MOST) break;
      return list;
    },
  });
  if (!left || !theirs) return null;
  const title = (story: Story, each: Call) =>
    `Run ${story.position.index}${story.tree.length > 1 ? `, branch ${story.tree.filter((branch) => !branch.experiment).findIndex(({ seq }) => seq === each.seq) + 1}` : ''}`;
  return (
    <>
      <Refusal error={error} />
      <table className="result-compare" aria-label="Comparison">
        <thead>
          <tr>
            <th>
              {title(theirs, left)} <StatusBadge call={left} />
            </th>
            <th>
              {title(ours, call)} <StatusBadge call={call} />
            </th>
          </tr>
        </thead>
        {found?.slice(0, MOST).map(({ path, left: before, right }, index) => (
          <tbody key={index} className="mono">
            <tr>
              <th colSpan={2} scope="rowgroup">
                <Visible text={formatPath(path)} />
              </th>
            </tr>
            <tr>
              <Cell text={before} />
              <Cell text={right} />
            </tr>
          </tbody>
        ))}
      </table>
      {found?.length === 0 && <p className="muted">The two have the same arguments, answers and result.</p>}
      {found && found.length > MOST && <p className="muted">These are the first {MOST} differences.</p>}
      <p>
        <button type="button" className="link" onClick={onClose}>
          Close the comparison
        </button>
      </p>
    </>
  );
}
