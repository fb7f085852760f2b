import type { JsonPath } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { createStore } from '../ui/store.ts';

/** Counts the calls of `showRow`, so that a row that is selected already is scrolled to again. */
export const showings = createStore(0);

/** Selects a row, scrolls to it, and puts its detail beside the grid. */
export function showRow(row: number): void {
  select({ row, side: undefined });
  showings.set(showings.get() + 1);
}

/** Counts the calls of `showLatest`. */
export const followings = createStore(0);

/** Lets traffic that a selection holds go on to its end, where what the person has just sent will appear. */
export const showLatest = () => followings.set(followings.get() + 1);

/** Places in one of a row's frames. */
interface Places {
  row: number;
  seq?: number;
  paths: JsonPath[];
}

/** What was last pointed out. Each time is a new object. */
export const pointedOut = createStore<(Places & { server: string }) | undefined>(undefined);

/** Shows a row at one of its frames, with these places marked. */
export function showPlaces(server: string, places: Places): void {
  pointedOut.set({ ...places, server });
  showRow(places.row);
}
