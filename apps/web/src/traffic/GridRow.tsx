import { formatBytes, formatDuration, type MarkedRow, type Row, rowKey, rowText, shortMethod } from '@wirebench/wire';
import { FindingMark } from '../findings/FindingMark.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { clockTime } from './clockTime.ts';
import { showRow } from './showRow.ts';

interface Props {
  row: MarkedRow;
  index: number;
  /** Only the selected row has one. */
  id?: string;
  /** Under its call's heading, which has named the method already. */
  nested: boolean;
  folded: boolean;
  onToggle: (call: number) => void;
  /** Of the waterfall's bar, as fractions of the time that the rows on screen cover. */
  left: number;
  width: number;
}

const WAYS = { client: ['→', 'to the server'], server: ['←', 'from the server'] };
const APP_WAYS = { app: ['▹', 'from the app'], host: ['◃', 'to the app'], sandbox: ['▹', 'from the app’s sandbox'] };

function Direction({ row }: { row: Row }) {
  const odd = row.kind === 'stdout' || (row.kind === 'malformed' && row.from === 'server' && row.tone);
  const [arrow, words] = row.by ? APP_WAYS[row.by] : row.from ? WAYS[row.from] : ['·'];
  return (
    <span role={words && 'img'} aria-label={words} aria-hidden={!words} title={words}>
      {odd ? '!' : arrow}
    </span>
  );
}

function Message({ row, nested }: { row: Row; nested: boolean }) {
  const { kind, method, name, text, round } = row;
  if (method === undefined) return <Visible text={kind === 'note' ? `Wirebench: ${text}` : rowText(row)} />;
  const pushed = row.from === 'server' || row.task ? method : undefined;
  if (nested) {
    // As in the result, only a request that was answered with a question counts as a round.
    const own = text ? `round ${round}` : round === 1 ? 'request' : 'retry';
    const parts = [pushed ?? own, text === pushed ? undefined : text];
    return <Visible text={parts.filter(Boolean).join(' · ')} />;
  }
  return (
    <>
      <Visible text={row.by ? shortMethod(method) : method} />{' '}
      <b>
        <Visible text={name ?? ''} />
      </b>{' '}
      <span className="muted">
        <Visible text={text === method ? '' : (text ?? '')} />
      </span>
    </>
  );
}

export function GridRow({ row, index, id, nested, folded, onToggle, left, width }: Props) {
  const { kind, tone = '', status = '', took, size } = row;
  const heading = kind === 'call';
  const aside = row.method === undefined ? tone || 'muted' : '';
  return (
    <div
      id={id}
      className="traffic-row"
      role="row"
      aria-rowindex={index + 2}
      aria-selected={id !== undefined}
      onClick={() => showRow(rowKey(row))}
    >
      <span role="gridcell" className="mono muted">
        {clockTime(row.t)}
      </span>
      <span role="gridcell" className="muted">
        {heading ? (
          <button
            type="button"
            className="traffic-fold"
            tabIndex={-1}
            aria-label="Rounds"
            aria-expanded={!folded}
            onClick={() => onToggle(row.seq)}
          >
            {folded ? '▸' : '▾'}
          </button>
        ) : (
          !nested && <Direction row={row} />
        )}
      </span>
      <span role="gridcell" className={nested ? 'traffic-message nested' : 'traffic-message'}>
        {row.by && <span className="badge">{row.by === 'host' ? 'to app' : row.by}</span>}
        {kind === 'host' && <span className="badge">host</span>}
        <span className={`mono clip ${aside}`}>
          <Message row={row} nested={nested} />
        </span>
        <FindingMark mark={row.mark} />
        {row.probe && <span className="badge">{row.probe === 'era' ? 'era probe' : 'probe'}</span>}
        {kind === 'breakpoint' && <span className="badge warn">breakpoint</span>}
        {row.forApp && <span className="badge">for the app</span>}
        {row.replays && <span className="badge">replay</span>}
        {row.continues && !nested && (
          <span className="badge">{row.experiment ? 'experiment' : row.call === row.seq ? 'fork' : 'retry'}</span>
        )}
        {row.masked && <span className="badge">masked</span>}
      </span>
      <span
        role="gridcell"
        className={`clip ${tone || (row.open || row.probe ? 'muted' : '')}`}
        title={spellOut(status)}
      >
        <Visible text={status} />
      </span>
      <span role="gridcell" className="traffic-figure">
        {took !== undefined && formatDuration(took)}
      </span>
      <span role="gridcell" className="traffic-figure">
        {size !== undefined && formatBytes(size)}
      </span>
      <span role="gridcell" className="traffic-waterfall">
        {row.open !== undefined && !(nested && row.task) && (
          <i
            className={heading ? 'call' : row.open ? 'open' : tone}
            style={{ left: `${left * 100}%`, width: `${Math.min(width, 1 - left) * 100}%` }}
          />
        )}
      </span>
    </div>
  );
}
