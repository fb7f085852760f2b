// Lends one server's components to the host view. They select rows, runs and items as if their server's tab were open.
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ServerContext } from '../source/hooks.ts';
import { servers } from '../source/live.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import { showings } from '../traffic/showRow.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { shownWire } from './shown.ts';

/** The server whose components the person used last. */
let touched: string | undefined;
let showingsSeen = 0;

export const useIsOpen = (id: string | undefined) => servers.use((all) => all?.some((each) => each.id === id) ?? false);

export function WithServer({ id, children }: { id: string; children: ReactNode }) {
  const server = servers.use((all) => all?.find((each) => each.id === id));
  function touch() {
    touched = id;
    showingsSeen = showings.get();
  }
  if (!server) return null;
  return (
    <ServerContext value={server}>
      <div className="host-lent" onClickCapture={touch} onKeyDownCapture={touch}>
        <Boundary>{children}</Boundary>
      </div>
    </ServerContext>
  );
}

/** Shows a row that was asked for under the conversation, and a run, an item or a pane in its server's tab. */
export function useLentSelections(): void {
  const rows = showings.use((count) => count);
  useEffect(() => {
    if (touched && rows === showingsSeen + 1) shownWire.set(touched);
    showingsSeen = rows;
  }, [rows]);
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
