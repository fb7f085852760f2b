import { countOf, formatCount, formatLatency, type LoadReport, loadCaveat, loadSummary } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';

const FIGURES = ['p50', 'p90', 'p95', 'p99', 'max'] as const;

function Histogram({ bars }: { bars: LoadReport['histogram'] }) {
  const most = Math.max(...bars.map(({ count }) => count));
  const words = bars.map(({ upToMs, count }) => `${countOf(count, 'call')} up to ${formatLatency(upToMs)}`);
  return (
    <div role="img" aria-label={`Latency: ${words.join(', ')}`}>
      <div className="saved-bars">
        {bars.map(({ upToMs, count }, index) => (
          <span key={upToMs} title={words[index]}>
            {count > 0 && <i style={{ height: `${(100 * count) / most}%` }} />}
          </span>
        ))}
      </div>
      <div className="row small muted">
        <span>≤ {formatLatency(bars[0]?.upToMs ?? 0)}</span>
        <span className="push">{bars.length > 1 && `≤ ${formatLatency(bars.at(-1)?.upToMs ?? 0)}`}</span>
      </div>
    </div>
  );
}

/** `of` names what is being repeated, where that is not the request in view. */
export function LoadFigures({ report, of }: { report: LoadReport; of?: string }) {
  const { latencyMs, histogram, errorKinds, stopped } = report;
  return (
    <>
      <p>
        {of !== undefined && <Visible text={`${of}: `} />}
        {loadSummary(report)} <span className="muted">{loadCaveat(report)}</span>
      </p>
      {stopped && (
        <p className="notice warn small" role="status">
          <Visible text={stopped} />
        </p>
      )}
      {errorKinds.map(({ kind, count, message, call }) => (
        <p key={kind} className="row small">
          <span className="badge bad">
            {formatCount(count)} × {kind}
          </span>
          <span className="clip grow" title={spellOut(message)}>
            <Visible text={message} />
          </span>
          <button type="button" className="link" onClick={() => select({ run: call })}>
            Show the first
          </button>
        </p>
      ))}
      {latencyMs && (
        <>
          <dl className="saved-figures">
            {FIGURES.map((figure) => (
              <div key={figure}>
                <dt className="small muted">{figure}</dt>
                <dd className="small">{formatLatency(latencyMs[figure])}</dd>
              </div>
            ))}
          </dl>
          <Histogram bars={histogram} />
        </>
      )}
    </>
  );
}
