import { select } from '../source/selection.ts';
import { createStore } from '../ui/store.ts';

/** Counts the calls of `showRow`, so that a row that is selected already is scrolled to again. */
export const showings = createStore(0);

/** Selects a row, scrolls to it, and puts its detail beside the grid. */
export function showRow(row: number): void {
  select({ row, side: undefined });
  showings.set(showings.get() + 1);
}
