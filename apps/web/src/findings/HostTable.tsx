import { formatCount, type HostCell, hostWord } from '@wirebench/wire';
import { Fragment, useState } from 'react';
import { showItem } from '../catalog/subject.ts';
import { useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { RuleText } from './RuleGroup.tsx';

const FEW = 15;
const MORE = 100;
const TONES = { refused: 'badge bad', rewritten: 'badge warn', warning: 'badge warn', ok: 'muted' };

function Reasons({ host, cell }: { host: string; cell: HostCell }) {
  return cell.map(({ effect, what, fix, source, seen }, index) => (
    <p key={index}>
      {host} {effect === 'warns' ? 'warns about' : effect} it, since <Visible text={what} />.{' '}
      <span className="muted">
        <RuleText text={fix} />
      </span>{' '}
      <a href={source} target="_blank" rel="noreferrer">
        Source, {seen ?? 'undated'}
      </a>
    </p>
  ));
}

export function HostTable() {
  const [count, setCount] = useState(FEW);
  const [open, setOpen] = useState<{ key: string; column: number }>();
  const { data, error } = useView('hostTable', { count }, { keep: true });
  if (!data) return <Refusal error={error} />;
  const { hosts, refused, rows, total } = data;
  return (
    <>
      <table className="findings-hosts small" aria-label="Tools by hosts">
        <thead>
          <tr>
            <th scope="col">Tool</th>
            {hosts.map((host, column) => (
              <th key={host} scope="col">
                {host} <span className="muted">{formatCount(refused[column] ?? 0)} refused</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells }) => (
            <Fragment key={key}>
              <tr>
                <th scope="row">
                  <button type="button" className="mono clip" onClick={() => showItem('tools', key)}>
                    <Visible text={key.slice(0, 200)} />
                  </button>
                </th>
                {cells.map((cell, column) => {
                  const word = hostWord(cell);
                  const isOpen = open?.key === key && open.column === column;
                  return (
                    <td key={column}>
                      {cell.length === 0 ? (
                        <span className="muted">{word}</span>
                      ) : (
                        <button
                          type="button"
                          className={TONES[word]}
                          aria-expanded={isOpen}
                          onClick={() => setOpen(isOpen ? undefined : { key, column })}
                        >
                          {word}
                        </button>
                      )}
                    </td>
                  );
                })}
              </tr>
              {open?.key === key && (
                <tr>
                  <td colSpan={hosts.length + 1} className="findings-reasons">
                    <Reasons host={hosts[open.column] ?? ''} cell={cells[open.column] ?? []} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <p className="small muted">
        From dated reports, not from live hosts. A cell opens its reasons and sources.{' '}
        {total > rows.length && (
          <button type="button" className="link" onClick={() => setCount(count + MORE)}>
            {formatCount(total - rows.length)} more tools
          </button>
        )}
      </p>
    </>
  );
}
