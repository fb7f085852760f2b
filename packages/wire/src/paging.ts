/** Where one page of a list begins, and how long the whole list is. */
export interface Paging {
  from: number;
  total: number;
}

/** The start of the page that has this index, or of the nearest page. */
export const pageStart = (index: number, size: number, total: number): number =>
  Math.floor(Math.max(0, Math.min(index, total - 1)) / size) * size;
