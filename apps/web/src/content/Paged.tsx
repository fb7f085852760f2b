import { type Child, formatCount } from '@wirebench/wire';
import { Fragment, type ReactNode, useState } from 'react';
import { clamp } from '../viewer/metrics.ts';
import { type Children, sliceChildren } from '../viewer/outline.ts';

const PAGE = 25;

interface Props {
  items: Children;
  noun: string;
  children: (item: Child) => ReactNode;
}

/** Items of uneven height, a page at a time, so that thousands cost no more than a few. */
export function Paged({ items, noun, children }: Props) {
  const [typed, setTyped] = useState('1');
  const pages = Math.ceil(items.length / PAGE);
  const page = clamp(Math.trunc(Number(typed)) - 1, pages);
  const shown = sliceChildren(items, page * PAGE, (page + 1) * PAGE);
  return (
    <>
      {pages > 1 && (
        <div className="content-pager row small" role="group" aria-label={`Pages of ${noun}`}>
          <output className="grow muted">
            {formatCount(page * PAGE + 1)}–{formatCount(page * PAGE + shown.length)} of {formatCount(items.length)}{' '}
            {noun}
          </output>
          <button type="button" className="link" disabled={page === 0} onClick={() => setTyped(`${page}`)}>
            Previous
          </button>
          <input
            className="input"
            type="number"
            aria-label="Page"
            min={1}
            max={pages}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <button type="button" className="link" disabled={page === pages - 1} onClick={() => setTyped(`${page + 2}`)}>
            Next
          </button>
        </div>
      )}
      {shown.map((item) => (
        <Fragment key={item.start}>{children(item)}</Fragment>
      ))}
    </>
  );
}
