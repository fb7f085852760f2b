import type { Toolbox } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Composer } from './Composer.tsx';
import { Continue, EarlierConversation, EarlierList } from './Earlier.tsx';
import { shownEarlier, shownWire } from './shown.ts';
import { type Host, useHostCommand } from './state.ts';
import { ErrandCard, Transcript } from './Transcript.tsx';
import { useStickToEnd } from './useStickToEnd.ts';
import type { Offered } from './useToolbox.ts';
import { Welcome } from './Welcome.tsx';

function Current({ state: { id, entries, phase } }: { state: Host }) {
  const latest = entries.findLastIndex((entry) => entry.kind !== 'call');
  return (
    <div className="pane-body" tabIndex={0} {...useStickToEnd(latest)}>
      <Transcript conversation={id} entries={entries} current editable={phase === 'person'} />
    </div>
  );
}

interface Props {
  state: Host;
  toolbox: Toolbox;
  offered: Offered;
  wireShown: boolean;
}

export function ConversationPane({ state, toolbox, offered, wireShown }: Props) {
  const earlier = shownEarlier.use((now) => now);
  const renew = useHostCommand('newConversation');
  const [firstServer] = toolbox.servers;
  const link = (label: string, act: () => void) => (
    <button type="button" className="link" onClick={act}>
      {label}
    </button>
  );
  return (
    <section className="pane" aria-label="Conversation" onFocus={ErrandCard.preload}>
      <div className="pane-head">
        <h2>{earlier ? (earlier.id ? 'An earlier conversation' : 'Earlier conversations') : 'Conversation'}</h2>
        <span className="row push host-links">
          {firstServer &&
            !wireShown &&
            link('Show the wire', () => (select({ row: undefined }), shownWire.set(firstServer.id)))}
          {(!earlier || earlier.id) && link('Earlier', () => shownEarlier.set({}))}
          {earlier && link('Back to the current one', () => shownEarlier.set(undefined))}
          {!earlier && state.entries.length > 0 && link('New conversation', () => renew.mutate({}))}
        </span>
      </div>
      {(renew.error ?? state.problem) && (
        <div className="host-summary">
          <Refusal error={renew.error ?? state.problem} />
        </div>
      )}
      {!earlier && state.entries.length > 0 ? (
        <Current key={state.id} state={state} />
      ) : (
        <div className="pane-body" tabIndex={0}>
          {!earlier && <Welcome connected={firstServer !== undefined} />}
          {earlier && (earlier.id ? <EarlierConversation id={earlier.id} /> : <EarlierList current={state.id} />)}
        </div>
      )}
      {earlier?.id && <Continue key={earlier.id} id={earlier.id} />}
      {!earlier && <Composer state={state} toolbox={toolbox} offered={offered} />}
    </section>
  );
}
