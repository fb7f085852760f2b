import { countOf, inDefinition } from '@wirebench/wire';
import type { Chosen } from '../catalog/subject.ts';
import { Folded } from '../ui/Folded.tsx';
import { FindingList, FindingsBeside } from './FindingsBeside.tsx';
import { useFindingsOn } from './useFindings.ts';

/** Findings from the item's runs are folded, since each result shows its own. */
export function ItemFindings({ chosen }: { chosen: Chosen }) {
  const findings = useFindingsOn({ item: chosen });
  const fromRuns = findings.filter((finding) => !inDefinition(finding));
  return (
    <div className="findings-folds">
      <FindingsBeside findings={findings.filter(inDefinition)} />
      {fromRuns.length > 0 && (
        <Folded summary={`${countOf(fromRuns.length, 'finding')} in its runs`}>
          <FindingList findings={fromRuns} />
        </Folded>
      )}
    </div>
  );
}
