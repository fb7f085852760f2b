import { countOf, formatCount, type RecordingList, type ServerState } from '@wirebench/wire';
import { useMemo, useRef, useState } from 'react';
import { servers } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Budget } from './Budget.tsx';
import { type Line, linesOf, timeOf, titleOf } from './lines.ts';
import { OpenElsewhere } from './OpenElsewhere.tsx';
import { openFiles, openListed } from './openFile.ts';
import { RecordingRow, type RowActions } from './RecordingRow.tsx';
import { shownTime } from './shownTime.ts';
import { useListCommand, useRecordings } from './useRecordings.ts';
import './recordings.css';

const CompareRecordings = deferred(async () => (await import('../compare/CompareRecordings.tsx')).CompareRecordings);

const ROW_HEIGHT = 50;

interface LinesProps {
  lines: Line[];
  picked: string[];
  actions: RowActions;
  onUnfold: (file: string) => void;
}

function Lines({ lines, picked, actions, onUnfold }: LinesProps) {
  const { ref, style, first, end } = useVirtualRows(lines.length, ROW_HEIGHT);
  return (
    <div ref={ref} className="recordings-list grow">
      <ul style={style} aria-label="Past recordings">
        {lines.slice(first, end).map((line) =>
          'recording' in line ? (
            <RecordingRow
              key={line.recording.file}
              recording={line.recording}
              picked={picked.includes(line.recording.file)}
              actions={actions}
            />
          ) : (
            <li key={`after ${line.after.file}`} className="recording">
              <button type="button" className="link recording-more clip" onClick={() => onUnfold(line.after.file)}>
                Show {formatCount(line.more)} more of <Visible text={titleOf(line.after)} />, with one call or none
              </button>
            </li>
          ),
        )}
      </ul>
    </div>
  );
}

/** A recording that can be compared. `key` is a listed one's file, and another's path. */
interface Side {
  key: string;
  path: string;
  title: string;
  time: number;
}

const sidesOf = ({ folder, recordings }: RecordingList, elsewhere: ServerState[]): Side[] => [
  ...recordings.map((each) => ({
    key: each.file,
    path: `${folder}/${each.file}`,
    title: titleOf(each),
    time: timeOf(each),
  })),
  ...elsewhere.map(({ name, recording: { path, startedAt } }) => ({ key: path, path, title: name, time: startedAt })),
];

const folderOf = (path: string) => path.replace(/[/\\][^/\\]*$/, '');

function Comparison({ before, after, onClose }: { before: Side; after: Side; onClose: () => void }) {
  return (
    <section className="pane recordings" aria-label="Comparison">
      <div className="row recordings-head">
        <button type="button" className="button" autoFocus onClick={onClose}>
          ‹ Recordings
        </button>
        <h2 className="clip">
          <Visible text={[before, after].map(({ title, time }) => `${title}, ${shownTime(time)}`).join(' and ')} />
        </h2>
      </div>
      <div className="grow stack recordings-comparison" tabIndex={0}>
        <CompareRecordings before={before.path} after={after.path} />
      </div>
    </section>
  );
}

export function RecordingsView() {
  const { data: list, error } = useRecordings();
  const [search, setSearch] = useState('');
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const [ticked, setTicked] = useState<string[]>([]);
  const [comparing, setComparing] = useState(false);
  const [refusal, setRefusal] = useState<Error>();
  const picker = useRef<HTMLInputElement>(null);
  const [rename, pin] = [useListCommand('renameRecording'), useListCommand('pinRecording')];
  const remove = useListCommand('deleteRecording');
  const all = list?.recordings;
  const lines = useMemo(() => linesOf(all ?? [], search, unfolded), [all, search, unfolded]);
  const elsewhere = (servers.use((tabs) => tabs) ?? []).filter(
    ({ recording }) => list && folderOf(recording.path) !== list.folder,
  );
  const sides = list && ticked.length > 0 ? sidesOf(list, elsewhere) : [];
  const picked = ticked.filter((key) => sides.some((each) => each.key === key));
  const [before, after] = sides.filter(({ key }) => picked.includes(key)).sort((one, other) => one.time - other.time);

  function attempt(work: Promise<unknown>) {
    setRefusal(undefined);
    work.catch(setRefusal);
  }
  const actions: RowActions = {
    open: (file) => attempt(openListed(file)),
    replay: (file) => attempt(openListed(file).then(() => select({ pane: 'replay' }, 'replace'))),
    pick: (file, on) => setTicked(on ? [...picked.slice(-1), file] : picked.filter((each) => each !== file)),
    rename: (file, name) => attempt(rename.mutateAsync({ file, name })),
    pin: (file, pinned) => attempt(pin.mutateAsync({ file, pinned })),
    remove: (file) => attempt(remove.mutateAsync({ file })),
  };

  if (comparing && before && after)
    return <Comparison before={before} after={after} onClose={() => setComparing(false)} />;
  return (
    <section className="pane recordings" aria-label="Recordings">
      <div className="row recordings-head">
        <h2>Recordings</h2>
        <span className="muted">{all && formatCount(all.length + elsewhere.length)}</span>
        <input
          type="search"
          className="input push"
          aria-label="Search recordings"
          placeholder="Search by name, server, command or tool"
          spellCheck={false}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <button
          type="button"
          className={picked.length < 2 ? 'button' : 'button primary'}
          disabled={picked.length < 2}
          onClick={() => setComparing(true)}
        >
          {picked.length < 2 ? `Tick ${picked.length === 0 ? 'two' : 'one more'} to compare` : 'Compare'}
        </button>
        <button type="button" className="button" title="Or drop one anywhere" onClick={() => picker.current?.click()}>
          Open a file…
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            void openFiles([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
      <Refusal error={refusal ?? error ?? list?.problem} />
      <OpenElsewhere tabs={elsewhere} picked={picked} actions={actions} />
      {!list && !error && <p className="muted slow recordings-none">Reading the folder…</p>}
      {all && lines.length === 0 && (
        <p className="muted recordings-none">
          {all.length === 0 ? (
            <>
              Nothing {elsewhere.length > 0 && 'else '}has been recorded yet. Drop a recording here, or{' '}
              <button type="button" className="link" onClick={() => select({ server: 'new' })}>
                connect to a server
              </button>
              .
            </>
          ) : (
            `None of ${countOf(all.length, 'recording')} matches.`
          )}
        </p>
      )}
      <Lines key={search} {...{ lines, picked, actions }} onUnfold={(file) => setUnfolded([...unfolded, file])} />
      {list && <Budget list={list} />}
    </section>
  );
}
