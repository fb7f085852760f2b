// How far the tour has got. This much is always loaded; the rest comes when a tour begins.
import type { BothEras } from '@wirebench/wire';
import { source } from '../source/live.ts';
import { createStore } from '../ui/store.ts';

export interface Progress {
  /** When it began, which tells one tour from the next. */
  began: number;
  step: number;
  server?: string;
  /** By step, the call that it made on that server. */
  calls: Partial<Record<string, number>>;
  eras?: BothEras;
}

// A tour belongs to its browser tab: it outlasts a reload, and does not greet the next launch.
const KEY = 'wirebench.tour';

export const progress = createStore(
  source.offline ? undefined : ((JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Progress | null) ?? undefined),
);

export function setProgress(next: Progress | undefined): void {
  sessionStorage.setItem(KEY, JSON.stringify(next ?? null));
  progress.set(next);
}

export const startTour = () => setProgress({ began: Date.now(), step: 0, calls: {} });
