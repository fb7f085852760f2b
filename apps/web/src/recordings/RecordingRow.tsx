import { countOf, formatBytes, type ListedRecording, type RecordingSummary } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { LineForm } from '../ui/LineForm.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { timeOf, titleOf } from './lines.ts';
import { shownTime } from './shownTime.ts';

export interface RowActions {
  open(file: string): void;
  replay(file: string): void;
  pick(file: string, picked: boolean): void;
  rename(file: string, name: string): void;
  pin(file: string, pinned: boolean): void;
  remove(file: string): void;
}

function FindingCounts({ error, warning, note }: RecordingSummary['findings']) {
  if (error + warning === 0) return <span className="muted">{note > 0 ? countOf(note, 'note') : 'no findings'}</span>;
  return (
    <>
      {error > 0 && <span className="badge bad">{countOf(error, 'error')}</span>}
      {warning > 0 && <span className="badge warn">{countOf(warning, 'warning')}</span>}
    </>
  );
}

function contentsOf({ name, file, summary, unreadable }: ListedRecording): string {
  if (!summary) return unreadable ?? 'Reading…';
  const { server, calls, called, target, automatic } = summary;
  return [
    name && server,
    !automatic && file,
    calls > 1 && countOf(calls, 'call'),
    called.join(', ') || 'no calls',
    target,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Title({ recording, onOpen }: { recording: ListedRecording; onOpen: () => void }) {
  const { pinned, writing, summary, unreadable } = recording;
  const contents = contentsOf(recording);
  return (
    <div>
      <div className="row">
        <button type="button" className="recording-title clip" title={recording.file} onClick={onOpen}>
          <Visible text={titleOf(recording)} />
        </button>
        {pinned && <span className="badge">pinned</span>}
        {writing && <span className="badge good">live</span>}
        {summary?.failed && !writing && <span className="badge warn">failed</span>}
        {(unreadable ?? summary?.problem) && <span className="badge bad">{summary ? 'damaged' : 'unreadable'}</span>}
      </div>
      <p className="small muted clip" title={spellOut(contents)}>
        <Visible text={contents} />
      </p>
    </div>
  );
}

interface Props {
  recording: ListedRecording;
  picked: boolean;
  actions: RowActions;
}

export function RecordingRow({ recording, picked, actions }: Props) {
  const { file, bytes, pinned, writing, summary } = recording;
  const [doing, setDoing] = useState<'rename' | 'delete'>();
  const buttons = useRef<Partial<Record<'rename' | 'delete', HTMLElement | null>>>({});
  const time = shownTime(timeOf(recording));
  function finish() {
    if (doing) buttons.current[doing]?.focus();
    setDoing(undefined);
  }
  const opener = (what: 'rename' | 'delete') => ({
    ref: (button: HTMLElement | null) => void (buttons.current[what] = button),
    'aria-expanded': doing === what,
    onClick: () => setDoing(doing === what ? undefined : what),
  });
  return (
    <li className="recording" data-picked={picked} onKeyDown={({ key }) => key === 'Escape' && finish()}>
      <input
        type="checkbox"
        aria-label={`Compare ${titleOf(recording)}, ${time}`}
        checked={picked}
        onChange={({ target }) => actions.pick(file, target.checked)}
      />
      {doing === 'rename' ? (
        <LineForm
          className="recording-step"
          label="Name"
          action="Save"
          initial={recording.name}
          placeholder={spellOut(summary?.server ?? '')}
          prose
          primary
          autoFocus
          onSubmit={(name) => (actions.rename(file, name), finish())}
        >
          <button type="button" className="button" onClick={finish}>
            Cancel
          </button>
        </LineForm>
      ) : doing === 'delete' ? (
        <div className="row recording-step">
          <p className="grow clip" role="alert">
            Delete{' '}
            <b>
              <Visible text={titleOf(recording)} />
            </b>{' '}
            of {time} ({formatBytes(bytes)}) for good?
          </p>
          <button type="button" className="button danger" onClick={() => (actions.remove(file), finish())}>
            Yes, delete it
          </button>
          <button type="button" className="button" autoFocus onClick={finish}>
            Keep it
          </button>
        </div>
      ) : (
        <>
          <Title recording={recording} onOpen={() => actions.open(file)} />
          <span className="row small">{summary && <FindingCounts {...summary.findings} />}</span>
          <span className="small muted">{time}</span>
          <span className="small muted recording-size">{formatBytes(bytes)}</span>
        </>
      )}
      <span className="row recording-actions">
        <button type="button" className="link" onClick={() => actions.open(file)}>
          Open
        </button>
        <button type="button" className="link" disabled={!summary?.calls} onClick={() => actions.replay(file)}>
          Replay…
        </button>
        <button type="button" className="link" {...opener('rename')}>
          Rename
        </button>
        <button
          type="button"
          className="link recording-pin"
          title="A pinned recording is never pruned"
          onClick={() => actions.pin(file, !pinned)}
        >
          {pinned ? 'Unpin' : 'Pin'}
        </button>
        <button
          type="button"
          className="link"
          disabled={writing}
          title={writing && 'It is still being written'}
          {...opener('delete')}
        >
          Delete
        </button>
      </span>
    </li>
  );
}
