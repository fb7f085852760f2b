import { type RowDetail, rowKey } from '@wirebench/wire';
import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { FindingsBeside } from '../findings/FindingsBeside.tsx';
import { jumpedTo, useFindingsOn } from '../findings/useFindings.ts';
import { useEnded, useEvent, useRecorded, useServer, useServerId, useView } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { OwnFailure } from '../ui/OwnFailure.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Facts } from './Facts.tsx';
import { HttpView } from './HttpView.tsx';
import { FormattedEvent, RawEvent, textOf } from './Payloads.tsx';
import { Replay } from './Replay.tsx';
import { pointedOut } from './showRow.ts';
import './detail.css';

type Tab = 'Request' | 'Response' | 'Message' | 'Original' | 'Sent instead' | 'Raw' | 'HTTP';

/** With no jump, a row's first finding is revealed once. */
const ON_OPENING = {};

function tabsOf({ row, http, bodies }: RowDetail): Tab[] {
  if (row.kind === 'http') {
    const shown: (Tab | undefined)[] = [bodies.client && 'Request', bodies.server && 'Response', 'HTTP'];
    return shown.filter((tab) => tab !== undefined);
  }
  if (row.kind === 'breakpoint') return row.reply ? ['Original', 'Sent instead', 'Raw'] : ['Original', 'Raw'];
  const paired = row.kind === 'request' || row.kind === 'call' || (row.kind === 'app' && row.id !== undefined);
  const tabs: Tab[] = paired ? ['Request', 'Response'] : ['Message'];
  if (row.kind !== 'process' && row.kind !== 'note') tabs.push('Raw');
  return http.length > 0 ? [...tabs, 'HTTP'] : tabs;
}

/** A row's findings, led by the one that the person jumped to. */
function useRowFindings(key: number) {
  const server = useServerId();
  const jump = jumpedTo.use((last) => (last?.server === server && last.row === key ? last : undefined));
  const muted = useServer(({ findings }) => findings.muted);
  const own = useFindingsOn({ row: key });
  const findings = useMemo(() => {
    if (!jump || muted.includes(jump.finding.rule)) return own;
    return [jump.finding, ...own.filter(({ id }) => id !== jump.finding.id)];
  }, [jump, own, muted]);
  return { findings, jump };
}

/** A row that carried no frame, such as a step of signing in, has its bodies as its payloads. */
const payloadsOf = ({ row, first, reply, bodies }: RowDetail) =>
  row.kind === 'http' ? { first: bodies.client, reply: bodies.server } : { first, reply };

function tabOf(detail: RowDetail, seq: number): Tab {
  const { first, reply } = payloadsOf(detail);
  if (seq === first?.seq) return 'Request';
  return seq === reply?.seq || seq === detail.failure?.seq ? 'Response' : 'HTTP';
}

function RowView({ detail, chosen, choose }: { detail: RowDetail; chosen: Tab; choose: (tab: Tab) => void }) {
  const { row } = detail;
  const refs = payloadsOf(detail);
  const first = useEvent(refs.first);
  const reply = useEvent(refs.reply);
  const refusal = useEvent(row.kind === 'http' ? undefined : detail.bodies.server);
  const failure = useEvent(detail.failure);
  const [recorded, ended] = [useRecorded(), useEnded()];
  const [editing, setEditing] = useState(false);
  const { findings, jump } = useRowFindings(rowKey(row));
  const server = useServerId();
  const pointed = pointedOut.use((last) => (last?.server === server && last.row === rowKey(row) ? last : undefined));
  const onJump = useEffectEvent((seq: number) => choose(tabOf(detail, seq)));
  useLayoutEffect(() => {
    const seq = jump?.finding.seq ?? pointed?.seq;
    if (seq) onJump(seq);
  }, [jump, pointed]);
  const formatted = { findings, pointed, reveal: jump ?? pointed ?? ON_OPENING, malformed: row.kind === 'malformed' };
  const tabs = tabsOf(detail);
  // What is edited is the request, whichever part was being read.
  const tab = tabs.includes(chosen) && !editing ? chosen : (tabs[0] ?? chosen);
  const showsFirst = tab === 'Request' || tab === 'Message' || tab === 'Original';
  const showsReply = tab === 'Response' || tab === 'Sent instead';
  const copied = showsReply ? reply : showsFirst ? first : undefined;
  const noReply = !detail.reply && !detail.failure && (
    <p className="detail-line muted">{ended ? 'The recording has no reply.' : 'No reply yet.'}</p>
  );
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
        <span className="grow clip mono muted detail-title">
          <Visible text={row.name ?? row.method ?? ''} />
        </span>
        {copied && <CopyButton text={() => textOf(copied)} />}
      </div>
      {first?.type === 'frame' && first.from === 'client' && !recorded ? (
        <Replay frame={first} editing={editing} setEditing={setEditing}>
          <Facts row={row} />
        </Replay>
      ) : (
        <div className="detail-facts">
          <Facts row={row} />
        </div>
      )}
      {findings.length > 0 && !editing && (
        <div className="detail-findings" key={jump?.finding.id}>
          <FindingsBeside findings={findings} sought={jump?.finding.id} />
        </div>
      )}
      <div className="detail-body" role="tabpanel" aria-label={tab} tabIndex={0} hidden={editing}>
        {row.probe === 'era' && (
          <p className="detail-line muted">
            This is how a client finds the era. An older server is expected to turn it down, and the next{' '}
            <code>initialize</code> opens the connection.
          </p>
        )}
        {tab !== 'Request' && failure?.type === 'failure' && (
          <OwnFailure failure={failure} expected={row.probe === 'era'} />
        )}
        {showsFirst && <FormattedEvent event={first} label={tab} {...formatted} />}
        {showsReply && (refs.reply ? <FormattedEvent event={reply} label={tab} {...formatted} /> : noReply)}
        {tab === 'Raw' && <RawEvent event={first} label={tabs[0] ?? tab} />}
        {tab === 'Raw' && detail.reply && <RawEvent event={reply} label={tabs[1] ?? tab} />}
        {tab === 'HTTP' && detail.http.map((ref) => <HttpView key={ref.seq} eventRef={ref} />)}
        {tab === 'HTTP' && refusal && <RawEvent event={refusal} label="Body" />}
      </div>
    </>
  );
}

export function Detail() {
  const seq = useSelection(({ row }) => row);
  const recorded = useRecorded();
  const { data, isPending } = useView('detail', { seq: seq ?? 0 }, { enabled: seq !== undefined, keep: true });
  // Kept from row to row, so that the arrow keys compare like with like.
  const [chosen, choose] = useState<Tab>('Response');
  return (
    <section className="traffic-panel" aria-label="Row detail">
      {seq !== undefined && data ? (
        <RowView key={rowKey(data.row)} detail={data} chosen={chosen} choose={choose} />
      ) : (
        <>
          <div className="traffic-bar" />
          {seq !== undefined && isPending ? (
            <p className="traffic-empty muted slow">Reading…</p>
          ) : (
            <p className="traffic-empty muted">
              Select a row to see what crossed the wire{recorded ? '.' : ', and to replay it.'}
            </p>
          )}
        </>
      )}
    </section>
  );
}
