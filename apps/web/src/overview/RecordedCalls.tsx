import { type Call, countOf, formatCount, formatDuration, roundCount } from '@wirebench/wire';
import { showCall } from '../catalog/subject.ts';
import { StatusBadge } from '../result/StatusBadge.tsx';
import { useServerId, useView } from '../source/hooks.ts';
import { clockTime } from '../traffic/clockTime.ts';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { Visible } from '../viewer/Visible.tsx';

const ROW_HEIGHT = 26;
/** Windows start on multiples of this, so that a small scroll asks for nothing new. */
const BLOCK = 32;

function CallLine({ call }: { call: Call }) {
  const server = useServerId();
  const { seq, t, method, name, fork, serverMs } = call;
  const rounds = roundCount(call);
  const notes = [name !== undefined && method, rounds > 0 && countOf(rounds, 'round'), fork && 'branch'];
  return (
    <button type="button" className="row" onClick={() => void showCall(server, { call: seq, method, name })}>
      <span className="small muted">{clockTime(t)}</span>
      <span className="mono clip">
        <Visible text={(name ?? method).slice(0, 200)} />
      </span>
      <span className="small muted clip grow">
        <Visible text={notes.filter(Boolean).join(' · ').slice(0, 200)} />
      </span>
      <StatusBadge call={call} />
      <span className="small muted">{formatDuration(serverMs)}</span>
    </button>
  );
}

/** Every call of a recording, in order: the way to those that no list names. */
export function RecordedCalls() {
  const total = useView('calls', { from: 0, count: 0 }).data?.total;
  const { ref, style, first, end } = useVirtualRows(total ?? 0, ROW_HEIGHT);
  const from = Math.floor(first / BLOCK) * BLOCK;
  const page = useView('calls', { from, count: 2 * BLOCK }, { keep: true }).data;
  const shown = Array.from({ length: Math.max(0, end - first) }, (_, at) => page?.rows[first + at - page.from]);
  return (
    <section aria-label="Calls">
      <div className="row">
        <h3>Calls</h3>
        <span className="muted">{total === 0 ? 'none' : total && formatCount(total)}</span>
      </div>
      <div ref={ref} className="overview-calls">
        <ol style={style}>
          {shown.map((call, at) => (
            <li key={first + at}>{call && <CallLine call={call} />}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}
