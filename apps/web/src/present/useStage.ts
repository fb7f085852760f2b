// The steps around the presenter's, from every track on show, and the moves between them.
import { useQuery } from '@tanstack/react-query';
import {
  type Merged,
  type MergedStep,
  mergedAround,
  type RecordingSteps,
  type Said,
  type ServerState,
  type StepsPage,
  saidId,
  type Told,
  type Track,
  tellWords,
  WORDS,
  wordsTrack,
} from '@wirebench/wire';
import { useEffect, useEffectEvent, useRef } from 'react';
import { ask } from '../source/hooks.ts';
import { queries } from '../source/live.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import type { Script } from './annotations.ts';
import { serverName } from './lanes.ts';
import { firstDeed, keyOf, placeOf } from './place.ts';

/** More than a tall screen draws, and than keys can cross before the next answer. */
const REACH = 24;
const KEPT_MS = 600_000;

type Page = StepsPage & Partial<RecordingSteps>;
export type Stage = Merged<Page> & { told?: Told | null; version: string };

/** Differs whenever a stage of these tabs may. */
const versionOf = (tabs: ServerState[]) => tabs.map(({ versions, name }) => `${versions.seq} ${name}`).join();

export function tellStep({ track, id }: Pick<MergedStep, 'track' | 'id'>, tabs: ServerState[], said: Said[]) {
  const tab = tabs.find((each) => each.id === track);
  if (tab) return ask(track, 'told', { step: id, name: serverName(tab) });
  const words = said.find((each) => saidId(each) === id);
  return Promise.resolve(words ? tellWords(words) : null);
}

async function load(tabs: ServerState[], said: Said[], { annotations, kinds }: Script, key?: string): Promise<Stage> {
  const hiding = (track: string) => ({
    kinds,
    steps: annotations?.[track]?.steps.flatMap(({ step, hidden }) => (hidden ? step : [])) ?? [],
  });
  const tracks = tabs.map(
    ({ id, recording, tap }): Track<Page> => ({
      id,
      startedAt: recording.startedAt || 0,
      around: (at, reach) => ask(id, 'steps', { at, reach, hiding: { ...hiding(id), tapped: tap !== undefined } }),
    }),
  );
  const place = key === undefined ? await firstDeed(tabs, said) : placeOf(key);
  // The step asked for is nearly always the one that is shown, so its story need not wait for a second round trip.
  const [merged, expected] = await Promise.all([
    mergedAround<Page>([wordsTrack(said, hiding(WORDS)), ...tracks], place, REACH),
    key === undefined || typeof place === 'string'
      ? undefined
      : tellStep({ track: place.track, id: place.step }, tabs, said),
  ]);
  const { current } = merged;
  const told = current && ((keyOf(current) === key && expected) || (await tellStep(current, tabs, said)));
  return { ...merged, told, version: versionOf(tabs) };
}

export function useStage(tabs: ServerState[], said: Said[] | undefined, script: Script) {
  const ids = tabs.map(({ id }) => id).join();
  const key = useSelection(({ step }) => step);
  const queryFor = (step?: string) => ({
    queryKey: ['stage', ids, step, said?.length, script.annotations],
    queryFn: () => load(tabs, said ?? [], script, step),
    structuralSharing: false,
    // Which step is the first or the last can change, so those answers are never used again.
    gcTime: typeof placeOf(step) === 'string' ? 0 : KEPT_MS,
  });
  const {
    data: stage,
    error,
    isPlaceholderData,
    isFetching,
    refetch,
  } = useQuery<Stage>({
    ...queryFor(key),
    enabled: said !== undefined && script.annotations !== undefined,
    placeholderData: (last) => last,
  });

  // New traffic is fetched one answer at a time, so that a flood cannot starve the page of answers.
  const undrawn = stage?.pages.some((page) => page.undrawn > 0) ?? false;
  const behind = undrawn || stage?.version !== versionOf(tabs);
  const settled = stage !== undefined && !isPlaceholderData && !error;
  useEffect(() => {
    if (settled && behind && !isFetching) void refetch();
  }, [settled, behind, isFetching, refetch, stage]);

  // The URL names the step itself, so that new traffic cannot move it. A step that is yet to be read is waited for.
  const shown = stage?.current && keyOf(stage.current);
  const unread = undrawn || tabs.some(({ recording }) => recording.progress !== undefined);
  const sure = key === undefined || key === 'first' || (!unread && (key === 'last' || !behind));
  useEffect(() => {
    if (settled && sure && shown && shown !== key && currentSelection().step === key) select({ step: shown });
  }, [settled, sure, shown, key]);

  // With its neighbours in hand, a step is painted in the frame after the key.
  const prefetch = useEffectEvent((around: Stage) => {
    const near = around.steps.filter(({ index }) => Math.abs(index - (around.current?.index ?? 0)) <= 1).map(keyOf);
    queries.removeQueries({
      queryKey: ['stage'],
      type: 'inactive',
      predicate: ({ queryKey }) => !near.some((each) => queryKey.includes(each)),
    });
    for (const step of near) void queries.prefetchQuery(queryFor(step));
  });
  useEffect(() => {
    if (settled && !behind) prefetch(stage);
  }, [settled, behind, stage]);

  /** The step that the keys have reached, which may be ahead of the one on show. */
  const reached = () =>
    stage?.steps.find((step) => keyOf(step) === currentSelection().step) ??
    (isPlaceholderData || currentSelection().step !== key ? undefined : stage?.current);

  // Presses that outrun the steps in hand are made up for when more have come.
  const owed = useRef(0);
  function move(by: number): void {
    if (stage?.total === 0) return;
    const at = reached();
    if (!stage || !at) return void (owed.current += by);
    const goal = Math.max(0, Math.min(stage.total - 1, at.index + by));
    const next = stage.steps.findLast(({ index }) => index <= goal) ?? stage.steps[0] ?? at;
    owed.current += goal - next.index;
    select({ step: keyOf(next) });
  }
  useEffect(() => {
    if (isPlaceholderData || !stage || owed.current === 0) return;
    const by = owed.current;
    owed.current = 0;
    move(by);
  });

  function jump(end: 'first' | 'last'): void {
    owed.current = 0;
    select({ step: end });
  }
  return { stage, error, move, jump, reached };
}
