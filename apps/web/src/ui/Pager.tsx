import { formatCount, type Paging, pageStart } from '@wirebench/wire';
import { useState } from 'react';
import './pager.css';

const PAGE = 25;

interface Props extends Paging {
  size: number;
  noun: string;
  /** Gets the index at which the wanted page begins. */
  onTurn: (from: number) => void;
}

/** Turns the pages of a list whose items are of uneven height. A list of one page has none. */
export function Pager({ from, total, size, noun, onTurn }: Props) {
  const [typed, setTyped] = useState<string>();
  if (total <= size) return null;
  function turn(index: number, text?: string) {
    setTyped(text);
    onTurn(pageStart(index, size, total));
  }
  // Not `disabled`, which would take the focus from a button that has just reached the end.
  const step = (label: string, index: number) => (
    <button type="button" className="link" aria-disabled={index < 0 || index >= total} onClick={() => turn(index)}>
      {label}
    </button>
  );
  return (
    <div className="pager row small" role="group" aria-label={`Pages of ${noun}`}>
      <output className="grow muted">
        {formatCount(from + 1)}–{formatCount(Math.min(from + size, total))} of {formatCount(total)} {noun}
      </output>
      {step('Previous', from - size)}
      <input
        className="input"
        type="number"
        aria-label="Page"
        min={1}
        max={Math.ceil(total / size)}
        value={typed ?? from / size + 1}
        onChange={({ target: { value } }) => turn((Math.trunc(Number(value)) - 1) * size, value)}
        onBlur={() => setTyped(undefined)}
      />
      {step('Next', from + size)}
    </div>
  );
}

/** Which of `total` items to draw, and the pager to put above them. It turns to `sought` whenever that changes. */
export function usePaging(total: number, noun: string, { size = PAGE, sought = -1 } = {}) {
  const [place, setPlace] = useState({ sought, index: sought });
  if (place.sought !== sought) setPlace({ sought, index: sought < 0 ? place.index : sought });
  const from = pageStart(place.index, size, total);
  const pager = <Pager {...{ from, total, size, noun }} onTurn={(index) => setPlace({ sought, index })} />;
  return { from, end: from + size, pager };
}

/** One page of `items`, so that thousands cost no more than a few. */
export function usePage<Item>(items: readonly Item[], noun: string, options?: Parameters<typeof usePaging>[2]) {
  const { from, end, pager } = usePaging(items.length, noun, options);
  return { from, shown: items.slice(from, end), pager };
}
