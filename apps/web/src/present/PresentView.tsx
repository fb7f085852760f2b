import { formatCount, type MergedStep, type ServerState } from '@wirebench/wire';
import { type MouseEvent, useEffect, useRef, useState } from 'react';
import { link, servers, source } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { useScript } from './annotations.ts';
import { Diagram } from './Diagram.tsx';
import { HiddenPanel, hiddenSteps } from './HiddenPanel.tsx';
import { usePresenterKeys } from './keys.ts';
import { NoteForm } from './NoteForm.tsx';
import { tabsOnShow } from './opening.ts';
import { StepPanel } from './StepPanel.tsx';
import { TabsPanel } from './TabsPanel.tsx';
import { useStage } from './useStage.ts';
import { useWords } from './useWords.ts';
import './present.css';

const ExportPanel = deferred(async () => (await import('./ExportPanel.tsx')).ExportPanel);

const DRAWERS = { hidden: 'Hidden steps', tabs: 'Tabs on show', export: 'Export' };
type Drawer = keyof typeof DRAWERS;

/** The whole page goes full screen and its top bar steps aside, so that a link out of Present still leads somewhere. */
const toggleFullScreen = () =>
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );

function Presentation({ all, tabs }: { all: ServerState[]; tabs: ServerState[] }) {
  const script = useScript(tabs);
  const words = useWords(tabs);
  const said = words.data ?? [];
  const { stage, error, move, jump, reached } = useStage(tabs, words.isPending ? undefined : said, script);
  // The page's own banner tells of a lost connection.
  const linked = link.use((now) => now === 'open');
  const [drawer, setDrawer] = useState<Drawer>();
  const [noting, setNoting] = useState<MergedStep>();
  const root = useRef<HTMLElement>(null);
  const refocus = () => root.current?.focus();
  useEffect(refocus, []);

  const { current, told, total = 0 } = stage ?? {};
  const noteOn = ({ track, id }: MergedStep) =>
    script.annotations?.[track]?.steps.find(({ step }) => step === id)?.note;
  const note = current && noteOn(current);
  function hide() {
    const step = reached();
    if (step) script.change(step.track, { step: step.id, hidden: true }).catch(() => {});
  }
  const hidden = hiddenSteps(script, said).length + script.kinds.length;
  const closeNote = () => (setNoting(undefined), refocus());
  const closeDrawer = () => (setDrawer(undefined), refocus());
  // A note that is being written keeps its step in view.
  const go = (by: number) => noting || move(by);
  usePresenterKeys(go, {
    Home: () => noting || jump('first'),
    End: () => noting || jump('last'),
    f: toggleFullScreen,
    h: hide,
    n: () => setNoting(reached()),
    Escape: noting ? closeNote : drawer && closeDrawer,
  });
  // After a click, Space must step on, and not press the same button again.
  const onClick = ({ detail, target }: MouseEvent) =>
    detail > 0 && document.activeElement === (target as Element).closest('button') && refocus();

  const opener = (name: Drawer, label: string) => (
    <button
      type="button"
      className="button"
      aria-expanded={drawer === name}
      onClick={() => setDrawer(drawer === name ? undefined : name)}
    >
      {label}
    </button>
  );
  const position = current ? `Step ${formatCount(current.index + 1)} of ${formatCount(total)}` : 'No steps';
  return (
    <section className="present" aria-label="Presentation" ref={root} tabIndex={-1} onClick={onClick}>
      <h2 className="spoken">Present</h2>
      <Refusal error={script.unsaved ?? (linked ? (script.unread ?? words.error ?? error) : undefined)} />
      <div className="present-stage">
        {!stage && <p className="present-waiting muted slow">Waiting for the steps…</p>}
        {stage && <Diagram stage={stage} tabs={tabs} said={said} hasNote={(step) => noteOn(step) !== undefined} />}
        {drawer ? (
          <section className="present-side present-drawer" aria-label={DRAWERS[drawer]} tabIndex={0}>
            <div className="row present-route">
              <h3>{DRAWERS[drawer]}</h3>
              <button type="button" className="link push" onClick={closeDrawer}>
                Close
              </button>
            </div>
            {drawer === 'hidden' && <HiddenPanel script={script} tabs={tabs} said={said} />}
            {drawer === 'tabs' && <TabsPanel all={all} tabs={tabs} />}
            {drawer === 'export' && <ExportPanel key={tabs.map(({ id }) => id).join()} tabs={tabs} said={said} />}
          </section>
        ) : (
          <section className="present-side" aria-label="This step" data-kind={current?.kind}>
            {current && told && <StepPanel step={current} told={told} tabs={tabs} />}
          </section>
        )}
      </div>
      <div className="present-caption">
        <div role="status" aria-label="What is happening">
          {current && <span className="spoken">Step {formatCount(current.index + 1)}. </span>}
          <p className="present-sentence">
            {stage && (
              <Visible text={told?.sentence ?? (hidden > 0 ? 'Every step is hidden.' : 'Nothing has been sent yet.')} />
            )}
          </p>
          {note && !noting && (
            <p className="present-note" tabIndex={0}>
              <b>Note</b> <Visible text={note} />
            </p>
          )}
        </div>
        {noting && (
          <NoteForm
            note={noteOn(noting) ?? ''}
            save={(text) => script.change(noting.track, { step: noting.id, note: text })}
            close={closeNote}
          />
        )}
      </div>
      <div className="present-bar row">
        <button
          type="button"
          className="button"
          aria-label="Previous step"
          title="Previous step (←)"
          aria-disabled={!current?.index}
          onClick={() => go(-1)}
        >
          ←
        </button>
        <button
          type="button"
          className="button"
          aria-label="Next step"
          title="Next step (→)"
          aria-disabled={(current?.index ?? 0) >= total - 1}
          onClick={() => go(1)}
        >
          →
        </button>
        <span className="present-position">{stage && position}</span>
        <progress className="grow" aria-label="Steps shown" value={current ? current.index + 1 : 0} max={total || 1} />
        <button type="button" className="button" title="N" disabled={!current} onClick={() => setNoting(current)}>
          {note ? 'Edit note' : 'Add note'}
        </button>
        <button type="button" className="button" title="H" disabled={!current} onClick={hide}>
          Hide step
        </button>
        <button
          type="button"
          className="button"
          title={current && `Hide every step of ${spellOut(current.kind)}`}
          disabled={!current}
          onClick={() => current && script.hideKind(current.kind, true)}
        >
          Hide all like it
        </button>
        {hidden > 0 && opener('hidden', `Hidden (${hidden})`)}
        {all.length > 1 && opener('tabs', `Tabs (${tabs.length})`)}
        {!source.offline && opener('export', 'Export')}
        {document.fullscreenEnabled && (
          <button type="button" className="button" title="F" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
      </div>
    </section>
  );
}

export function PresentView() {
  const all = servers.use((now) => now) ?? [];
  const tabs = tabsOnShow(
    all,
    useSelection((selection) => selection.tabs),
  );
  if (tabs.length > 0) return <Presentation all={all} tabs={tabs} />;
  return (
    <section className="present present-empty" aria-label="Presentation">
      <h2 className="present-sentence">There is nothing to present yet</h2>
      <p className="muted">Present steps through the traffic of open servers, or of a recording.</p>
      <div className="row">
        <button type="button" className="button primary" onClick={() => select({ server: 'new' })}>
          Connect to a server
        </button>
        <button type="button" className="button" onClick={() => select({ server: 'recordings' })}>
          Open a recording
        </button>
      </div>
    </section>
  );
}
