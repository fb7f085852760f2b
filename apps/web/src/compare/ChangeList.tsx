import {
  countOf,
  isBreaking,
  type ShownChange,
  type ShownChanges,
  subjectOfChange,
  verdictOfChange,
} from '@wirebench/wire';
import { type ReactNode, useState } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import { DifferenceTable } from './DifferenceTable.tsx';

interface Props {
  label: string;
  changes: ShownChanges;
  sides: [string, string];
  /** How many start unfolded. */
  unfolded: number;
  actions?: (change: ShownChange) => ReactNode;
}

function Item({
  change,
  sides,
  open,
  children,
}: {
  change: ShownChange;
  sides: Props['sides'];
  open: boolean;
  children: ReactNode;
}) {
  const [shown, setShown] = useState(open);
  const { first, more } = change.differences;
  const subject = subjectOfChange(change).slice(0, 300);
  return (
    <li>
      <div className="row wrap">
        <span className="mono">
          <Visible text={subject} />
        </span>
        <span className={`badge ${change.change === 'added' && change.of !== 'calls' ? 'good' : ''}`}>
          {verdictOfChange(change)}
        </span>
        {isBreaking(change) && <span className="badge bad">breaking</span>}
        {first.length > 0 && (
          <button type="button" className="link" aria-expanded={shown} onClick={() => setShown(!shown)}>
            {shown ? 'Hide' : 'Show'} {countOf(first.length + more, 'difference')}
          </button>
        )}
        {children}
      </div>
      {change.change === 'changed' &&
        change.breaking.map((why) => (
          <p key={why} className="small bad">
            <Visible text={why} />
          </p>
        ))}
      {shown && first.length > 0 && <DifferenceTable label={subject} sides={sides} differences={change.differences} />}
    </li>
  );
}

/** Items of a catalog, or calls, that differ, the breaking ones first. */
export function ChangeList({ label, changes: { first, more }, sides, unfolded, actions }: Props) {
  if (first.length === 0) return null;
  return (
    <ul className="compare-changes" aria-label={label}>
      {first.map((change, index) => (
        <Item key={`${index} ${change.name}`} change={change} sides={sides} open={index < unfolded}>
          {actions?.(change)}
        </Item>
      ))}
      {more > 0 && <li className="muted">… and {countOf(more, 'more change')}</li>}
    </ul>
  );
}
