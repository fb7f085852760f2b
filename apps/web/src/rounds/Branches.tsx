import { answersIn, type Call } from '@wirebench/wire';
import { StatusBadge } from '../result/StatusBadge.tsx';
import { useFrame, useStory } from '../result/useStory.ts';
import { select } from '../source/selection.ts';
import { AnswerText } from './AnswerText.tsx';

interface Props {
  call: Call;
  onCompare: (other: number) => void;
}

function Branch({ branch, branches, call, onCompare }: Props & { branch: Call; branches: Call[] }) {
  const answer = answersIn(useFrame(branch.fork && branch.seq) ?? '{}', 'result')[0]?.[1];
  const number = branches.indexOf(branch) + 1;
  // A branch that left an experiment hangs under the first call, since experiments are not listed.
  const parentOf = ({ fork }: Call) => fork && (branches.some(({ seq }) => seq === fork.call) ? fork.call : fork.root);
  const children = branches.filter((each) => parentOf(each) === branch.seq);
  const current = branch.seq === call.seq;
  return (
    <li>
      <div className="row branch" data-current={current}>
        <button type="button" className="clip grow" aria-current={current} onClick={() => select({ run: branch.seq })}>
          <b>Branch {number}</b>{' '}
          <span className="muted">{branch.fork ? `from round ${branch.fork.round + 1} ·` : 'the first answers'}</span>{' '}
          {answer !== undefined && <AnswerText text={answer} />}
        </button>
        {!current && (
          <button
            type="button"
            className="link"
            aria-label={`Compare with branch ${number}`}
            onClick={() => onCompare(branch.seq)}
          >
            Compare
          </button>
        )}
        <StatusBadge call={branch} />
      </div>
      {children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Branch key={child.seq} branch={child} {...{ branches, call, onCompare }} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** The tree of a call's forks, once it has any. */
export function Branches({ call, onCompare }: Props) {
  const branches = useStory().tree.filter((each) => !each.experiment);
  if (!branches[0] || (branches.length < 2 && !call.experiment)) return null;
  return (
    <ul className="branches small" aria-label="Branches">
      <Branch branch={branches[0]} {...{ branches, call, onCompare }} />
    </ul>
  );
}
