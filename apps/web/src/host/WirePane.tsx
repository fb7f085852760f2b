import { type Entry, isErrand, type Toolbox } from '@wirebench/wire';
import { useEffect, useRef } from 'react';
import { stateOf } from '../shell/openServers.ts';
import { servers } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { Detail } from '../traffic/Detail.tsx';
import { TrafficGrid } from '../traffic/TrafficGrid.tsx';
import { Split } from '../ui/Split.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { shownWire } from './shown.ts';
import { rowOf, showOnWire } from './showOnWire.ts';
import { WithServer } from './WithServer.tsx';

/** Goes to each new proposal, denial and request, whichever server it is for. */
function useFollowSteps(entries: Entry[]): void {
  const last = useRef(entries);
  useEffect(() => {
    const before = last.current;
    last.current = entries;
    const rowIn = (entry?: Entry) => (entry && isErrand(entry) ? rowOf(entry) : undefined);
    const moved = entries.find((entry, index) => rowIn(entry) !== rowIn(before[index]));
    if (moved && isErrand(moved) && stateOf(moved.server?.id)) void showOnWire(moved);
  }, [entries]);
}

/** One server's traffic, under the conversation. */
export function WirePane({ id, toolbox, entries }: { id: string; toolbox: Toolbox; entries: Entry[] }) {
  useFollowSteps(entries);
  const all = servers.use((now) => now) ?? [];
  const row = useSelection((now) => now.row);
  return (
    <section className="pane" aria-label="The wire">
      <WithServer key={id} id={id}>
        <Split id="traffic" size="63%" least={260}>
          <div className="traffic-panel">
            <div className="traffic-bar">
              <h2>The wire</h2>
              <select
                className="input host-wire-choice"
                aria-label="Server"
                value={id}
                onChange={(event) => (select({ row: undefined }), shownWire.set(event.target.value))}
              >
                {all.map((server) => (
                  <option key={server.id} value={server.id}>
                    {spellOut(
                      toolbox.servers.find((each) => each.id === server.id)?.label ?? `${server.name} (recording)`,
                    )}
                  </option>
                ))}
              </select>
              <button type="button" className="link push" onClick={() => select({ server: id, row })}>
                Open its tab
              </button>
              <button type="button" className="link" onClick={() => shownWire.set(undefined)}>
                Hide the wire
              </button>
            </div>
            <TrafficGrid />
          </div>
          <Detail />
        </Split>
      </WithServer>
    </section>
  );
}
