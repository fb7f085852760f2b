// Several recordings and a conversation's words as one run of steps, in wall-clock order.
import { bisect } from '../bisect.ts';
import { preview } from '../folds/row-text.ts';
import type { Said } from '../host/steps.ts';
import { type StepLine, saidId } from './step.ts';
import type { Hiding, StepPlace, StepsPage } from './steps-view.ts';

export interface Track<Page extends StepsPage = StepsPage> {
  id: string;
  /** The wall-clock time at which its steps' `t` is 0. */
  startedAt: number;
  around(at: StepPlace, reach: number): Page | Promise<Page>;
}

export interface MergedStep extends StepLine {
  track: string;
  /** Among all steps on show, from 0. */
  index: number;
}

export interface Merged<Page> {
  /** The current step, with up to `reach` on either side. */
  steps: MergedStep[];
  current?: MergedStep;
  total: number;
  pages: Page[];
}

export type MergedPlace = 'first' | 'last' | { track: string; step: string };

/** Times are compared in whole microseconds, so that adding and taking away a start cannot reorder two steps. */
const micros = (ms: number) => Math.round(ms * 1000);
const HALF_MICRO_MS = 0.0005;
const NEVER = Number.MAX_SAFE_INTEGER;

/** Steps at the same time are in the order of their tracks. A hidden step gives way to the one after it. */
export async function mergedAround<Page extends StepsPage>(
  tracks: Track<Page>[],
  place: MergedPlace,
  reach: number,
): Promise<Merged<Page>> {
  const own = typeof place === 'string' ? -1 : tracks.findIndex(({ id }) => id === place.track);
  const ownPage = typeof place === 'string' ? undefined : await tracks[own]?.around(place.step, reach + 1);
  const anchor = ownPage?.t;
  const pages = await Promise.all(
    tracks.map(async (track, index) => {
      if (!ownPage || anchor === undefined) return track.around({ t: place === 'last' ? NEVER : -NEVER }, reach + 1);
      if (index === own) return ownPage;
      const t = (micros((tracks[own]?.startedAt ?? 0) - track.startedAt) + micros(anchor)) / 1000;
      return track.around({ t: t + (index < own ? HALF_MICRO_MS : -HALF_MICRO_MS) }, reach + 1);
    }),
  );

  const sum = (count: (page: Page) => number) => pages.reduce((total, page) => total + count(page), 0);
  const origin = tracks[0]?.startedAt ?? 0;
  const inOrder = (part: (page: Page) => StepLine[]) =>
    tracks
      .flatMap(({ id, startedAt }, index) =>
        part(pages[index] as Page).map((line) => ({
          line,
          track: id,
          at: micros(startedAt - origin) + micros(line.t),
        })),
      )
      .sort((one, other) => one.at - other.at);
  const before = inOrder(({ lines, place: at, from }) => lines.slice(0, at - from)).slice(-reach - 1);
  const after = inOrder(({ lines, place: at, from }) => lines.slice(at - from)).slice(0, reach + 1);
  const first = sum(({ place: at }) => at) - before.length;
  const steps = [...before, ...after].map(({ line, track }, index) => ({ ...line, track, index: first + index }));
  return { steps, current: steps[before.length] ?? steps.at(-1), total: sum(({ total }) => total), pages };
}

/** The track of what person and model said to each other. */
export const WORDS = 'words';

const saidLine = (said: Said): StepLine => ({
  id: saidId(said),
  row: 0,
  t: said.at,
  from: said.by,
  to: said.by === 'person' ? 'model' : 'person',
  text: `“${preview(said.text)}”`,
  reply: said.by === 'model' || undefined,
  medium: 'model',
  kind: WORDS,
});

export function wordsTrack(all: Said[], { steps, kinds }: Omit<Hiding, 'tapped'>): Track {
  const shown = kinds.includes(WORDS) ? [] : all.filter((said) => !steps.includes(saidId(said)));
  const origin = Math.floor(all[0]?.at ?? 0);
  const lines = shown.map((said) => ({ ...saidLine(said), t: said.at - origin }));
  return {
    id: WORDS,
    // A recording's start is rounded down, so its events seem up to this much early.
    startedAt: origin - 1,
    around(at, reach) {
      const t = typeof at === 'string' ? Number.parseFloat(at) - origin : at.t;
      const named = lines.findIndex(({ id }) => id === at);
      const place = named >= 0 ? named : bisect(lines.length, (index) => (lines[index]?.t ?? 0) >= t);
      const from = Math.max(0, place - reach);
      return { place, t, from, lines: lines.slice(from, place + reach + 1), total: lines.length, undrawn: 0 };
    },
  };
}
