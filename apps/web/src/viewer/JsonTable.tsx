import { kindOf, type Span, stringOf } from '@wirebench/wire';
import { type KeyboardEvent, useCallback, useMemo, useState } from 'react';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { clamp, linesMoved } from './metrics.ts';
import { childrenIn, type Outline } from './outline.ts';
import { previewOf } from './preview.ts';
import { Selection } from './Selection.tsx';
import { cellsOf, columnsIn, MAX_COLUMNS } from './table.ts';
import { childNode, type TreeNode } from './tree.ts';
import { useCursorInView } from './useCursorInView.ts';
import { useGradual } from './useGradual.ts';
import { Visible } from './Visible.tsx';
import './table.css';

const ROW_HEIGHT = 24;
const LONGEST_CELL = 400;

function cellText(text: string, span: Span): string {
  if (kindOf(text, span) === 'string' && span.end - span.start <= LONGEST_CELL) return stringOf(text, span) || '""';
  return previewOf(text, span).reduce((line, token) => line + token.text, '');
}

/** An array of objects as a virtual table. Column 0 holds the row's index, and stands for the whole row. */
export function JsonTable({ outline, node, label }: { outline: Outline; node: TreeNode; label: string }) {
  const { text } = outline;
  const items = useMemo(() => childrenIn(outline, node), [outline, node]);
  const { value: columns } = useGradual(useCallback(() => columnsIn(outline, items), [outline, items]));
  const rows = useVirtualRows(items.length, ROW_HEIGHT);
  const [cursor, setCursor] = useState<{ row: number; column: number }>();
  const [reading, setReading] = useState(false);
  const id = useCursorInView(cursor, () => rows.reveal(cursor?.row ?? 0));

  function nodesOf(index: number): [TreeNode, ...(TreeNode | undefined)[]] {
    const row = childNode(node, items, index);
    const cells = cellsOf(outline, row);
    const places = columns.list.map(({ key }) => cells.findLastIndex((cell) => cell.key === key));
    return [row, ...places.map((place) => (place < 0 ? undefined : childNode(row, cells, place)))];
  }
  const selected = cursor && (nodesOf(cursor.row)[cursor.column] ?? childNode(node, items, cursor.row));

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const down = linesMoved(event.key, rows.viewport.height, ROW_HEIGHT);
    const right = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === 'Enter' && selected) setReading(true);
    else if (down === undefined && right === undefined) return;
    else {
      const row = clamp((cursor?.row ?? -1) + (down ?? 0), items.length);
      setCursor({ row, column: clamp((cursor?.column ?? 0) + (right ?? 0), columns.list.length + 1) });
    }
    event.preventDefault();
  }

  function drawRow(row: number) {
    const nodes = nodesOf(row);
    const odd = kindOf(text, nodes[0]) !== 'object';
    // An item that is not an object has no members, so its own value takes the first column.
    const values = odd ? nodes.with(Math.min(1, columns.list.length), nodes[0]) : nodes;
    return (
      <div key={row} role="row" aria-rowindex={row + 2}>
        {values.map((value, column) => {
          const current = cursor?.row === row && cursor.column === column;
          const align = columns.list[column - 1]?.numeric ? 'numeric' : '';
          return (
            <div
              key={column}
              id={current ? id : undefined}
              role={column === 0 ? 'rowheader' : 'gridcell'}
              aria-selected={current}
              className={value && column > 0 ? `cell-${kindOf(text, value)} ${align}` : undefined}
              onClick={() => setCursor({ row, column })}
              onDoubleClick={() => setReading(true)}
            >
              {column === 0 ? row : value && <Visible text={cellText(text, value)} />}
            </div>
          );
        })}
      </div>
    );
  }

  const widths = [String(items.length).length, ...columns.list.map(({ width }) => width)];
  const template = widths.map((width) => `calc(${width}ch + 17px)`).join(' ');
  return (
    <div className="viewer">
      <Selection text={text} node={selected} reading={reading} onReading={setReading}>
        <div
          ref={rows.ref}
          className="viewer-scroll json-table"
          style={{ gridTemplateColumns: `${template} 1fr`, lineHeight: `${ROW_HEIGHT - 1}px` }}
          role="grid"
          aria-label={label}
          aria-rowcount={items.length + 1}
          aria-activedescendant={cursor && cursor.row >= rows.first && cursor.row < rows.end ? id : undefined}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <div role="row" aria-rowindex={1}>
            <div role="columnheader">#</div>
            {columns.list.map(({ key, numeric }) => (
              <div key={key} role="columnheader" className={numeric ? 'numeric' : undefined}>
                <Visible text={key.slice(0, LONGEST_CELL) || '""'} />
              </div>
            ))}
          </div>
          <div role="rowgroup" style={rows.style}>
            {Array.from({ length: rows.end - rows.first }, (_, index) => drawRow(rows.first + index))}
          </div>
        </div>
      </Selection>
      {columns.partial && <p className="viewer-note">These are the first {MAX_COLUMNS} keys. The tree has them all.</p>}
    </div>
  );
}
