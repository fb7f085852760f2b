import { addTo, countOf, type ShownFinding } from '@wirebench/wire';
import { Folded } from '../ui/Folded.tsx';
import { RuleGroup } from './RuleGroup.tsx';

export function FindingList({ findings }: { findings: ShownFinding[] }) {
  if (findings.length === 0) return null;
  const byRule = new Map<string, ShownFinding[]>();
  for (const finding of findings) addTo(byRule, `${finding.rule} ${finding.severity} ${finding.side}`, finding);
  return (
    <ul className="findings-list">
      {Array.from(byRule, ([key, group]) => (
        <RuleGroup key={key} findings={group} />
      ))}
    </ul>
  );
}

/** The findings of one row, result or item. Notes are folded, unless the person came for one of them. */
export function FindingsBeside({ findings, sought }: { findings: ShownFinding[]; sought?: number }) {
  if (findings.length === 0) return null;
  const isFolded = ({ id, severity }: ShownFinding) => severity === 'note' && id !== sought;
  const notes = findings.filter(isFolded);
  return (
    <div className="findings-beside" role="group" aria-label="Findings">
      <FindingList findings={findings.filter((finding) => !isFolded(finding))} />
      {notes.length > 0 && (
        <Folded summary={countOf(notes.length, 'note')}>
          <FindingList findings={notes} />
        </Folded>
      )}
    </div>
  );
}
