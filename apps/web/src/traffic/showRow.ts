import { select } from '../source/selection.ts';

/** Selects a row, and puts its detail beside the grid. */
export const showRow = (row: number): void => select({ row, side: undefined });
