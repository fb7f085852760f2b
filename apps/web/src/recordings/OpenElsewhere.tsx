import type { ServerState } from '@wirebench/wire';
import { showServer } from '../shell/openServers.ts';
import { Visible } from '../viewer/Visible.tsx';
import type { RowActions } from './RecordingRow.tsx';
import { shownTime } from './shownTime.ts';

interface Props {
  tabs: ServerState[];
  picked: string[];
  actions: RowActions;
}

/** Open recordings that are outside the folder, such as a `--record` file. They are here to be compared. */
export function OpenElsewhere({ tabs, picked, actions }: Props) {
  if (tabs.length === 0) return null;
  return (
    <ul className="recordings-elsewhere" aria-label="Open from other folders">
      {tabs.map(({ id, name, recording: { path, startedAt } }) => (
        <li key={id} className="recording" data-picked={picked.includes(path)}>
          <input
            type="checkbox"
            aria-label={`Compare ${name}, ${shownTime(startedAt)}`}
            checked={picked.includes(path)}
            onChange={({ target }) => actions.pick(path, target.checked)}
          />
          <div>
            <div className="row">
              <button type="button" className="recording-title clip" onClick={() => void showServer(id)}>
                <Visible text={name} />
              </button>
              <span className="badge">open</span>
            </div>
            <p className="small muted clip" title={path}>
              <Visible text={path} />
            </p>
          </div>
          <span className="small muted">{shownTime(startedAt)}</span>
        </li>
      ))}
    </ul>
  );
}
