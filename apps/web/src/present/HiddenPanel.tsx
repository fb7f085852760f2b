import { useQuery } from '@tanstack/react-query';
import { type Said, type ServerState, saidId, WORDS } from '@wirebench/wire';
import { source } from '../source/live.ts';
import { Visible } from '../viewer/Visible.tsx';
import type { Script } from './annotations.ts';
import { tellStep } from './useStage.ts';

interface Props {
  script: Script;
  tabs: ServerState[];
  said: Said[];
}

/** The words' annotations are those of every conversation, of which only some are on show. */
export const hiddenSteps = ({ annotations = {} }: Script, said: Said[]) =>
  Object.entries(annotations).flatMap(([track, { steps }]) =>
    steps
      .filter(({ step, hidden }) => hidden && (track !== WORDS || said.some((each) => saidId(each) === step)))
      .map(({ step }) => ({ track, id: step })),
  );

function Hidden({ text, restore }: { text: string; restore: () => void }) {
  return (
    <li className="row">
      <span className="grow">
        <Visible text={text} />
      </span>
      <button type="button" className="button" aria-label={`Bring back: ${text}`} onClick={restore}>
        Bring back
      </button>
    </li>
  );
}

function HiddenStep({ track, id, script, tabs, said }: Props & { track: string; id: string }) {
  const { data } = useQuery({ queryKey: ['told', track, id], queryFn: () => tellStep({ track, id }, tabs, said) });
  return (
    <Hidden
      text={data?.sentence ?? '…'}
      restore={() => void script.change(track, { step: id, hidden: false }).catch(() => {})}
    />
  );
}

export function HiddenPanel(props: Props) {
  const { script, said } = props;
  const steps = hiddenSteps(script, said);
  return (
    <>
      <p className="muted">
        A hidden step is skipped here and in an exported page. Its data stays in the recording, and in that file.
        {source.offline && ' Changes here last until this page is closed.'}
      </p>
      {steps.length + script.kinds.length === 0 && <p>No step is hidden.</p>}
      <ul className="present-list">
        {script.kinds.map((kind) => (
          <Hidden key={kind} text={`Every step of ${kind}`} restore={() => script.hideKind(kind, false)} />
        ))}
        {steps.map((step) => (
          <HiddenStep key={step.track + step.id} {...props} {...step} />
        ))}
      </ul>
    </>
  );
}
