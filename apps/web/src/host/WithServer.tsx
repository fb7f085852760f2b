// Lends one server's components to the host view. They select rows, runs and items as if their server's tab were open.
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useStateOf } from '../shell/openServers.ts';
import { ServerContext } from '../source/hooks.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import { showings } from '../traffic/showRow.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { shownWire } from './shown.ts';

/** The server whose components the person used last. */
let touched: string | undefined;

export function WithServer({ id, children }: { id: string; children: ReactNode }) {
  const server = useStateOf(id, (now) => now);
  const rowsShown = useRef(0);
  function touch() {
    touched = id;
    rowsShown.current = showings.get();
  }
  const openWireIfAsked = () => showings.get() !== rowsShown.current && shownWire.set(id);
  if (!server) return null;
  return (
    <ServerContext value={server}>
      <div className="host-lent" onClickCapture={touch} onKeyDownCapture={touch} onClick={openWireIfAsked}>
        <Boundary>{children}</Boundary>
      </div>
    </ServerContext>
  );
}

/** A run, an item or a pane that was asked for is shown in its server's tab. */
export function useLentSelections(): void {
  const elsewhere = useSelection(({ run, item, pane }) => (run ?? item ?? pane) !== undefined);
  const leave = useEffectEvent(() => {
    const { kind, item, run, pane } = currentSelection();
    select({ kind: undefined, item: undefined, run: undefined }, 'replace');
    if (touched) select({ server: touched, kind, item, run, pane });
  });
  useEffect(() => {
    if (elsewhere) leave();
  }, [elsewhere]);
}
