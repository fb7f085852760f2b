import { pathIn, type SkillVerdict } from '@wirebench/wire';
import { ResultPane } from '../result/ResultPane.tsx';
import { frameRef, useChosenStory, useFrameAt } from '../result/useStory.ts';
import { showRow } from '../traffic/showRow.ts';
import { Visible } from '../viewer/Visible.tsx';
import { FileContent } from './FileContent.tsx';
import type { OpenSkill } from './useSkill.ts';
import { VerdictBadge } from './VerdictBadge.tsx';

function Reasons({ verdict }: { verdict: SkillVerdict }) {
  if (verdict.status === 'unchecked') return <p className="notice">{verdict.why}</p>;
  if (verdict.status !== 'unverified') return null;
  return (
    <div className="notice bad stack" role="alert">
      {verdict.mismatches.map(({ of, text }) => (
        <p key={of}>
          This file <Visible text={text} />.
        </p>
      ))}
      <p className="small">A host would not use it. If the skill has just changed, get its entry again.</p>
    </div>
  );
}

export function FilePane({ open }: { open: OpenSkill }) {
  const { skill, file, reads, nodes } = open;
  const chosen = { kind: 'resources', key: file } as const;
  const story = useChosenStory(chosen).data;
  const call = story?.call;
  const read = reads.get(file);
  const frame = useFrameAt(read && story && (frameRef(story, read.reply) ?? { seq: read.reply }));
  // Questions, errors and waiting look as they do for any call.
  if (call && call.status !== 'complete') return <ResultPane chosen={chosen} />;
  const unlisted = nodes.some((node) => node.uri === file && node.unlisted);
  return (
    <section className="pane result" aria-label="Result">
      <div className="pane-head">
        <h2 className="mono">
          <Visible text={(pathIn(skill.root, file) ?? file).slice(0, 300)} />
        </h2>
        <VerdictBadge verdict={read?.verdict} />
        {read && call && (
          <button type="button" className="link push" onClick={() => showRow(call.request)}>
            Frames
          </button>
        )}
      </div>
      <div className="pane-body" tabIndex={0}>
        {read && <Reasons verdict={read.verdict} />}
        {read && frame !== undefined && (
          <FileContent open={open} frame={frame} sound={read.verdict.status !== 'unverified'} />
        )}
        {story && !read && (
          <p className="muted">
            {unlisted
              ? 'The directory has this file and the manifest does not, so a host would not read it. The skill may have changed: get its entry again.'
              : call
                ? 'It has not been read under this entry.'
                : open.getEntry
                  ? 'Not read yet. A file is read, and verified, only when you ask for it.'
                  : 'This recording has no read of it.'}
          </p>
        )}
      </div>
    </section>
  );
}
