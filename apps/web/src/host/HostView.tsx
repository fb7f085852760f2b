import type { Toolbox } from '@wirebench/wire';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useIsOpen } from '../shell/openServers.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Split } from '../ui/Split.tsx';
import { ContextPane } from './ContextPane.tsx';
import { ConversationPane } from './ConversationPane.tsx';
import { ModelBar } from './ModelBar.tsx';
import { shownEarlier, shownWire } from './shown.ts';
import { type Host, host, useFollowHost } from './state.ts';
import { ToolboxPane } from './ToolboxPane.tsx';
import { useOffered, useToolbox } from './useToolbox.ts';
import { WirePane } from './WirePane.tsx';
import { useLentSelections } from './WithServer.tsx';
import './host.css';

function Panes({ state, toolbox }: { state: Host; toolbox: Toolbox }) {
  const offered = useOffered(state, toolbox);
  const earlier = shownEarlier.use((now) => now?.id);
  const wire = shownWire.use((now) => now);
  const wireShown = useIsOpen(wire);
  useLentSelections();
  // Not a `Split`: the wire comes and goes, and a half-answered question above it must stay as it is.
  return (
    <Group className="grow host" orientation="vertical">
      <Panel id="host-above" className="pane" minSize={220}>
        <Split id="toolbox" size="23%" least={230}>
          <ToolboxPane toolbox={toolbox} offered={offered} />
          <Split id="conversation" size="67%" least={250}>
            <ConversationPane state={state} toolbox={toolbox} offered={offered} wireShown={wireShown} />
            <div className="pane host-side">
              <ModelBar state={state} />
              <ContextPane conversation={earlier ?? state.id} version={earlier ? 0 : state.settled} />
            </div>
          </Split>
        </Split>
      </Panel>
      {wire && wireShown && (
        <>
          <Separator className="splitter" aria-label="Resize the wire pane" />
          <Panel id="host-wire" className="pane" defaultSize="36%" minSize={120}>
            <WirePane entries={state.entries} id={wire} toolbox={toolbox} />
          </Panel>
        </>
      )}
    </Group>
  );
}

export function HostView() {
  useFollowHost();
  const state = host.use((now) => now);
  const { data: toolbox, error } = useToolbox();
  if (state && toolbox) return <Panes state={state} toolbox={toolbox} />;
  return (
    <div className="pane-body centred">
      {error ? <Refusal error={error} /> : <p className="muted slow">Waiting for the servers’ tools…</p>}
    </div>
  );
}
