import { isLiveTab, type ServerState } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';

export function TabsPanel({ all, tabs }: { all: ServerState[]; tabs: ServerState[] }) {
  const toggle = (tab: ServerState) =>
    select({ tabs: all.flatMap((each) => (tabs.includes(each) !== (each === tab) ? each.id : [])).join() });
  return (
    <>
      <p className="muted">The chosen tabs are shown together, in the order in which things happened.</p>
      <ul className="present-list">
        {all.map((tab) => (
          <li key={tab.id}>
            <label className="row">
              <input
                type="checkbox"
                checked={tabs.includes(tab)}
                disabled={tabs.length === 1 && tabs[0] === tab}
                onChange={() => toggle(tab)}
              />
              <span className="clip">
                <Visible text={tab.name} />
              </span>
              <span className="muted push">
                {isLiveTab(tab) ? 'live' : new Date(tab.recording.startedAt).toLocaleString()}
              </span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
