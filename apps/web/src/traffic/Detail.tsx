import { type RowDetail, rowKey } from '@wirebench/wire';
import { useState } from 'react';
import { useEvent, useView } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Facts, OwnFailure } from './Facts.tsx';
import { HttpView } from './HttpView.tsx';
import { FormattedEvent, RawEvent, textOf } from './Payloads.tsx';
import { Replay } from './Replay.tsx';
import './detail.css';

type Tab = 'Request' | 'Response' | 'Message' | 'Raw' | 'HTTP';

function tabsOf({ row, http }: RowDetail): Tab[] {
  if (row.kind === 'http') return ['HTTP'];
  const paired = row.kind === 'request' || row.kind === 'call';
  const tabs: Tab[] = paired ? ['Request', 'Response'] : ['Message'];
  if (row.kind !== 'process' && row.kind !== 'note') tabs.push('Raw');
  return http.length > 0 ? [...tabs, 'HTTP'] : tabs;
}

function RowView({ detail, chosen, choose }: { detail: RowDetail; chosen: Tab; choose: (tab: Tab) => void }) {
  const { row } = detail;
  const first = useEvent(detail.first);
  const reply = useEvent(detail.reply);
  const failure = useEvent(detail.failure);
  const [editing, setEditing] = useState(false);
  const tabs = tabsOf(detail);
  const tab = tabs.includes(chosen) ? chosen : (tabs[0] ?? chosen);
  const copied = tab === 'Response' ? reply : tab === 'Request' || tab === 'Message' ? first : undefined;
  const noReply = !detail.reply && !detail.failure && <p className="detail-line muted">No reply yet.</p>;
  return (
    <>
      <div className="traffic-bar">
        <Tabs
          label="Parts of the row"
          names={tabs}
          selected={tab}
          onSelect={(name) => {
            choose(name);
            setEditing(false);
          }}
        />
        <span className="grow" />
        {copied && <CopyButton text={() => textOf(copied)} />}
      </div>
      {first?.type === 'frame' && first.from === 'client' ? (
        <Replay frame={first} editing={editing} setEditing={setEditing}>
          <Facts row={row} />
        </Replay>
      ) : (
        <div className="detail-facts">
          <Facts row={row} />
        </div>
      )}
      <div className="detail-body" role="tabpanel" aria-label={tab} tabIndex={0} hidden={editing}>
        {tab !== 'Request' && failure?.type === 'failure' && <OwnFailure failure={failure} />}
        {(tab === 'Request' || tab === 'Message') && <FormattedEvent event={first} label={tab} />}
        {tab === 'Response' && (detail.reply ? <FormattedEvent event={reply} label={tab} /> : noReply)}
        {tab === 'Raw' && <RawEvent event={first} label={tabs[0] ?? tab} />}
        {tab === 'Raw' && detail.reply && <RawEvent event={reply} label="Response" />}
        {tab === 'HTTP' && detail.http.map((ref) => <HttpView key={ref.seq} eventRef={ref} />)}
      </div>
    </>
  );
}

export function Detail() {
  const seq = useSelection(({ row }) => row);
  const { data } = useView('detail', { seq: seq ?? 0 }, { enabled: seq !== undefined, keep: true });
  // Kept from row to row, so that the arrow keys compare like with like.
  const [chosen, choose] = useState<Tab>('Response');
  return (
    <section className="traffic-panel" aria-label="Row detail">
      {seq !== undefined && data ? (
        <RowView key={rowKey(data.row)} detail={data} chosen={chosen} choose={choose} />
      ) : (
        <>
          <div className="traffic-bar" />
          <p className="traffic-empty muted">Select a row to see what crossed the wire, and to replay it.</p>
        </>
      )}
    </section>
  );
}
