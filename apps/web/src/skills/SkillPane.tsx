import { SKILLS_GET, type SkillView } from '@wirebench/wire';
import { type Chosen, useItem } from '../catalog/subject.ts';
import { ItemFindings } from '../findings/ItemFindings.tsx';
import { Heading } from '../request/ItemHeading.tsx';
import { ResultPane } from '../result/ResultPane.tsx';
import { useCommand, useRecorded, useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Split } from '../ui/Split.tsx';
import { EntryPane } from './EntryPane.tsx';
import { FilePane } from './FilePane.tsx';
import { OpenByUri } from './OpenByUri.tsx';
import { useSkill } from './useSkill.ts';
import './skills.css';

function HeldSkill({ chosen, view }: { chosen: Chosen; view: SkillView }) {
  const open = useSkill(view);
  return (
    <Split id="skill" size="40%" least={260}>
      <EntryPane chosen={chosen} open={open} />
      <FilePane key={open.file} open={open} />
    </Split>
  );
}

/** With no entry, what there is to see is the answer to `skills/get`. */
function UnknownSkill({ chosen, uri }: { chosen: Chosen; uri: string }) {
  const recorded = useRecorded();
  const call = useCommand('call');
  return (
    <Split id="skill" size="40%" least={260}>
      <section className="pane" aria-label="Skill">
        <Heading name={chosen.key} />
        <div className="pane-body" tabIndex={0}>
          <ItemFindings chosen={chosen} />
          <p className="muted">The server has given no entry for this URI.</p>
        </div>
        {!recorded && (
          <div className="pane-foot stack">
            <Refusal error={call.error} />
            <div>
              <button
                type="button"
                className="button primary"
                onClick={() => call.mutate({ method: SKILLS_GET, params: JSON.stringify({ uri }) })}
              >
                Get the entry
              </button>
            </div>
          </div>
        )}
      </section>
      <ResultPane chosen={chosen} />
    </Split>
  );
}

export function SkillPane({ chosen }: { chosen: Chosen }) {
  const { name: uri } = useItem(chosen);
  const { data: view, error } = useView('skill', { uri }, { enabled: chosen.key !== '' });
  if (chosen.key === '') return <OpenByUri />;
  if (view === undefined) return <Refusal error={error} />;
  return view ? <HeldSkill chosen={chosen} view={view} /> : <UnknownSkill chosen={chosen} uri={uri} />;
}
