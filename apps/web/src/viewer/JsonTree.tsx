import type { Span } from '@wirebench/wire';
import { type KeyboardEvent, useState } from 'react';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { FindBar } from './FindBar.tsx';
import { jsonPattern } from './find.ts';
import { useFlags } from './flags.ts';
import { JsonLine } from './JsonLine.tsx';
import { CONTEXT_LINES, clamp, LINE_HEIGHT, linesMoved } from './metrics.ts';
import type { Outline } from './outline.ts';
import { Selection } from './Selection.tsx';
import { type Line, lineAt, lineOf, openTo, replace, rootNode, unfold } from './tree.ts';
import { useCursorInView } from './useCursorInView.ts';
import { useFind } from './useFind.ts';
import './viewer.css';

interface Props {
  outline: Outline;
  span: Span;
  label: string;
  fill?: boolean;
  searchable?: boolean;
}

const OPEN_LINES = 1000;
const OPEN_ALL_LINES = 20_000;
/** A document of up to this many lines is all in the page, and wraps. A longer one is virtual, and clips. */
const WRAPPED_LINES = 200;

/** The tree of one value in an outlined text. Its state belongs to that value: give it a `key` to show another. */
export function JsonTree({ outline, span, label, fill = false, searchable = false }: Props) {
  const { text } = outline;
  const [initial] = useState(() => unfold(outline, rootNode(span), OPEN_LINES));
  const [root, setRoot] = useState(initial.branch);
  // An offset rather than a line, so that it stays with its value as others fold. A new object asks to be shown.
  const [cursor, setCursor] = useState<{ offset: number; found?: true }>();
  const [reading, setReading] = useState(false);
  const wraps = initial.whole && initial.branch.lines <= WRAPPED_LINES;
  const rows = useVirtualRows(root.lines, LINE_HEIGHT);
  const find = useFind(text, span, jsonPattern);

  const [turn, setTurn] = useState(find.turn);
  if (find.current && turn !== find.turn) {
    setTurn(find.turn);
    setRoot(openTo(outline, root, find.current.start));
    setCursor({ offset: find.current.start, found: true });
  }

  const { marks, reveal } = useFlags(outline, span);
  const [flagged] = marks.keys();
  const [revealed, setRevealed] = useState<{ flagged?: number; reveal?: object }>({});
  // A virtual list can be scrolled only once it has been measured.
  const laidOut = wraps || rows.viewport.height > 0;
  if (laidOut && flagged !== undefined && (revealed.flagged !== flagged || revealed.reveal !== reveal)) {
    setRevealed({ flagged, reveal });
    setRoot(openTo(outline, root, flagged));
    if (reveal) setCursor({ offset: flagged, found: true });
  }

  const at = cursor ? lineOf(root, cursor.offset) : -1;
  const selected = cursor && lineAt(text, root, at);
  const id = useCursorInView(cursor, () => (cursor?.found ? rows.scrollToRow(at - CONTEXT_LINES) : rows.reveal(at)));

  function toggle({ node, kind }: Line, deep: boolean) {
    const opens = kind === 'folded' || deep;
    setRoot(replace(root, node, opens ? unfold(outline, node, deep ? OPEN_ALL_LINES : 0).branch : undefined));
  }

  function move(by: number) {
    let to = clamp(at + by, root.lines);
    const isBracket = () => to < root.lines && lineAt(text, root, to).kind === 'closing';
    if (by > 0) while (isBracket()) to++;
    if (to === root.lines) to--;
    while (isBracket()) to--;
    setCursor({ offset: lineAt(text, root, to).node.start });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const by = linesMoved(key, event.currentTarget.clientHeight);
    if (by !== undefined) move(by);
    else if (!['ArrowLeft', 'ArrowRight', 'Enter', ' '].includes(key)) return;
    else if (!selected) move(1);
    else if (key === 'ArrowLeft' && selected.kind !== 'opening') {
      setCursor({ offset: (selected.node.parent ?? selected.node).start });
    } else if (key === 'ArrowRight' && selected.kind !== 'folded' && !shiftKey) move(1);
    else if (selected.kind === 'value') setReading(key !== 'ArrowRight');
    else toggle(selected, shiftKey && key !== 'ArrowLeft');
    event.preventDefault();
  }

  const [first, end] = wraps ? [0, root.lines] : [rows.first, rows.end];
  const lines = Array.from({ length: end - first }, (_, index) => {
    const line = lineAt(text, root, first + index);
    return (
      <JsonLine
        key={line.kind === 'closing' ? -line.node.end : line.node.start}
        id={first + index === at ? id : undefined}
        outline={outline}
        line={line}
        mark={marks.get(line.node.start)}
        wraps={wraps}
        found={find}
        onSelect={() => setCursor({ offset: line.node.start })}
        onToggle={(deep) => toggle(line, deep)}
        onRead={() => setReading(true)}
      />
    );
  });
  return (
    <div className={fill ? 'viewer fill' : 'viewer'}>
      {searchable && <FindBar find={find} label={label} />}
      <Selection text={text} node={selected?.node} reading={reading} onReading={setReading}>
        <div
          ref={wraps ? undefined : rows.ref}
          className={wraps ? 'viewer-scroll json-tree wraps' : 'viewer-scroll json-tree'}
          role="tree"
          aria-label={label}
          aria-activedescendant={at >= first && at < end ? id : undefined}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <div style={wraps ? undefined : rows.style}>{lines}</div>
        </div>
      </Selection>
    </div>
  );
}
