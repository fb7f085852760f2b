import { BOOKS } from './books.ts';

export const SUBJECTS = ['all', ...new Set(BOOKS.map(({ subject }) => subject))] as [string, ...string[]];

/** How each month compares with an ordinary one: slow after the new year, brisk in summer and before the holidays. */
const SEASONS = [0.8, 0.7, 0.85, 0.9, 1, 1.15, 1.3, 1.2, 1, 1.05, 1.35, 1.9];

/** Invented, and the same on every call. */
export function monthlySales(subject: string) {
  const books = BOOKS.filter((book) => subject === 'all' || book.subject === subject);
  return SEASONS.map((season, index) => {
    const sold = books.map(({ price, year }) => ({ price, copies: Math.round(season * (6 + ((year + index) % 4))) }));
    return {
      month: index + 1,
      copies: sold.reduce((sum, { copies }) => sum + copies, 0),
      revenue: sold.reduce((sum, { copies, price }) => sum + Math.round(copies * price), 0),
    };
  });
}
