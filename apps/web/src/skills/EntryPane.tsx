import { asString, entriesAt, extentOfSkill, parseJson, pathIn, SKILLS_GET } from '@wirebench/wire';
import { Fragment, useState } from 'react';
import { type Chosen, useItem } from '../catalog/subject.ts';
import { ItemFindings } from '../findings/ItemFindings.tsx';
import { Description } from '../request/ItemHeading.tsx';
import { useView } from '../source/hooks.ts';
import { showRow } from '../traffic/showRow.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { isChord, MOD, useKey } from '../ui/useKey.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { FileTree } from './FileTree.tsx';
import type { OpenSkill } from './useSkill.ts';

const TABS = ['Files', 'Front matter', 'Entry'] as const;
const MOST_FIELDS = 200;

function FrontMatter({ entry }: { entry: string }) {
  return (
    <dl className="facts">
      {[...entriesAt(entry, ['frontmatter'])].slice(0, MOST_FIELDS).map(([name, value], index) => (
        <Fragment key={index}>
          <dt className="mono">
            <Visible text={name.slice(0, 40)} />
          </dt>
          <dd className={value.startsWith('"') ? undefined : 'mono'}>
            <Visible text={(asString(parseJson(value)) ?? value).slice(0, 2000)} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Says so if the latest `skills/get` failed, since the entry on show is then an older one. */
function GetFailure({ uri, reply }: { uri: string; reply: number }) {
  const call = useView('story', { subject: { method: SKILLS_GET, name: uri } }).data?.call;
  if (!call || call.seq < reply || (call.status !== 'error' && call.status !== 'failed')) return null;
  return (
    <p className="notice warn">
      <code>{SKILLS_GET}</code> gave no entry, so this is the one from before.{' '}
      <button type="button" className="link" onClick={() => showRow(call.request)}>
        Frames
      </button>
    </p>
  );
}

export function EntryPane({ chosen, open }: { chosen: Chosen; open: OpenSkill }) {
  const { skill, view, file, read, getEntry } = open;
  const { item } = useItem(chosen);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Files');
  const { name, description } = skill.frontmatter;
  const unverified = view.reads.some(({ verdict }) => verdict.status === 'unverified');
  useKey(
    (event) => isChord(event, 'Enter'),
    () => read?.(file),
  );
  return (
    <section className="pane" aria-label="Skill">
      <div className="pane-head">
        <h2 className="mono">
          <Visible text={(item?.label ?? asString(name) ?? skill.uri).slice(0, 300)} />
        </h2>
        {!item && <span className="badge">not listed</span>}
        {unverified && <span className="badge bad">unverified</span>}
        <span className={skill.manifest === 'files' ? 'small muted push' : 'badge warn'}>{extentOfSkill(skill)}</span>
      </div>
      <div className="pane-body" tabIndex={0}>
        <code className="muted skill-uri">
          <Visible text={skill.uri.slice(0, 1000)} />
        </code>
        <ItemFindings chosen={chosen} />
        <GetFailure uri={skill.uri} reply={view.reply} />
        {view.earlier && getEntry && (
          <p className="notice">This entry is from before the restart. Get it again to read its files.</p>
        )}
        {typeof description === 'string' && <Description text={description} />}
        <div className="request-tabs">
          <Tabs label="Skill views" names={TABS} selected={tab} onSelect={setTab} />
        </div>
        {tab === 'Files' && <FileTree open={open} />}
        {tab === 'Front matter' && <FrontMatter entry={view.entry} />}
        {tab === 'Entry' && <JsonView label="Entry" text={view.entry} />}
      </div>
      {getEntry && (
        <div className="pane-foot stack">
          <Refusal error={open.error} />
          <div className="row">
            <button
              type="button"
              className="button primary clip"
              title={`${MOD} Enter`}
              disabled={!read}
              onClick={() => read?.(file)}
            >
              Read <Visible text={pathIn(skill.root, file)?.split('/').at(-1)?.slice(0, 60) ?? 'the file'} />
            </button>
            <button type="button" className="button" title={SKILLS_GET} onClick={getEntry}>
              Get the entry again
            </button>
          </div>
        </div>
      )}
    </section>
  );
}
