// Finds the arrays of objects in a document, and the columns that they need.
import { kindOf, type Span } from '@wirebench/wire';
import { type Children, childrenIn, type Outline, sliceChildren } from './outline.ts';
import { childNode, rootNode, type TreeNode } from './tree.ts';
import type { Work } from './useGradual.ts';

export interface Column {
  key: string;
  /** In characters. */
  width: number;
  numeric: boolean;
}

export interface Columns {
  list: readonly Column[];
  /** Some keys have no column. */
  partial: boolean;
}

export const MAX_COLUMNS = 40;
const MAX_WIDTH = 40;
const SAMPLE = 20;
const MAX_VISITS = 200;
const MEMBERS_PER_STEP = 2000;

/** The arrays that begin with two or more objects, outermost first, looking through objects only. */
export function tablesIn(outline: Outline, span: Span): TreeNode[] {
  const tables: TreeNode[] = [];
  const queue = [rootNode(span)];
  for (const node of queue) {
    const children = childrenIn(outline, node);
    if (kindOf(outline.text, node) === 'object') {
      for (let index = 0; index < children.length && queue.length < MAX_VISITS; index++)
        queue.push(childNode(node, children, index));
    } else if (children.length > 1) {
      if (sliceChildren(children, 0, SAMPLE).every((row) => kindOf(outline.text, row) === 'object')) tables.push(node);
    }
  }
  return tables;
}

/** The members of a row that can have a column. */
export const cellsOf = (outline: Outline, row: Span) =>
  kindOf(outline.text, row) === 'object' ? sliceChildren(childrenIn(outline, row), 0, MAX_COLUMNS + 1) : [];

/** A column for each key, in order of first appearance. Every row is read, since a key may first appear in the last. */
export function* columnsIn(outline: Outline, rows: Children): Work<Columns> {
  const columns = new Map<string, Column>();
  let partial = false;
  for (let index = 0, read = 0; index < rows.length; index++) {
    const row = rows.at(index);
    const cells = row ? cellsOf(outline, row) : [];
    for (const cell of cells) {
      const key = String(cell.key);
      const old = columns.get(key);
      const kind = kindOf(outline.text, cell);
      // Containers are shown with a space after each comma and colon.
      const length = (cell.end - cell.start) * (kind === 'object' || kind === 'array' ? 1.2 : 1);
      const width = Math.min(MAX_WIDTH, Math.max(old?.width ?? key.length, Math.ceil(length)));
      const numeric = (old?.numeric ?? true) && (kind === 'number' || kind === 'null');
      if (old || columns.size < MAX_COLUMNS) columns.set(key, { key, width, numeric });
      else partial = true;
    }
    read += cells.length + 1;
    if (read >= MEMBERS_PER_STEP) {
      read = 0;
      yield { list: [...columns.values()], partial };
    }
  }
  return { list: [...columns.values()], partial };
}
