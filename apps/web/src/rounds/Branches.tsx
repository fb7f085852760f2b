import { answersIn, BRANCHES_A_PAGE, type Branch, type Call, type EventRef } from '@wirebench/wire';
import { StatusBadge } from '../result/StatusBadge.tsx';
import { frameRef, useFrameAt, useTurnedStory } from '../result/useStory.ts';
import { select } from '../source/selection.ts';
import { Pager } from '../ui/Pager.tsx';
import { AnswerText } from './AnswerText.tsx';

/** Deeper lines are not indented further, so that their words keep their room. */
const MOST_INDENTS = 5;

interface Props {
  call: Call;
  onCompare: (other: number) => void;
}

function Line({
  branch,
  indents,
  request,
  call,
  onCompare,
}: Props & { branch: Branch; indents: number; request?: EventRef }) {
  const { seq, number, fork, depth } = branch;
  const answer = answersIn(useFrameAt(request) ?? '{}', 'result')[0]?.[1];
  const current = seq === call.seq;
  return (
    <li aria-level={depth + 1}>
      {Array.from({ length: indents }, (_, level) => (
        <span key={level} className="branch-indent" />
      ))}
      <div className="row grow branch" data-current={current}>
        <button type="button" className="clip grow" aria-current={current} onClick={() => select({ run: seq })}>
          <b>Branch {number}</b>{' '}
          <span className="muted">{fork ? `from round ${fork.round + 1} ·` : 'the first answers'}</span>{' '}
          {answer !== undefined && <AnswerText text={answer} />}
        </button>
        {!current && (
          <button
            type="button"
            className="link"
            aria-label={`Compare with branch ${number}`}
            onClick={() => onCompare(seq)}
          >
            Compare
          </button>
        )}
        <StatusBadge call={branch} />
      </div>
    </li>
  );
}

/** The tree of a call's forks, once it has any. */
export function Branches({ call, onCompare }: Props) {
  const [story, turn] = useTurnedStory('branch', String(call.seq));
  const { from, total, rows } = story.branches;
  if (total < (call.experiment ? 1 : 2)) return null;
  const shallowest = Math.min(...rows.map(({ depth }) => depth));
  return (
    <div>
      <Pager {...{ from, total }} size={BRANCHES_A_PAGE} noun="branches" onTurn={turn} />
      <ul className="branches small" aria-label="Branches">
        {rows.map((branch) => (
          <Line
            key={branch.seq}
            indents={Math.min(branch.depth - shallowest, MOST_INDENTS)}
            request={branch.fork && frameRef(story, branch.seq)}
            {...{ branch, call, onCompare }}
          />
        ))}
      </ul>
    </div>
  );
}
