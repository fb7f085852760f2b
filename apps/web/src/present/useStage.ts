// The steps around the presenter's, from every track on show, and the moves between them.
import { useQuery } from '@tanstack/react-query';
import {
  type Merged,
  type MergedPlace,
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
import { useEffect, useRef, useState } from 'react';
import { ask } from '../source/hooks.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import type { Script } from './annotations.ts';
import { serverName } from './lanes.ts';

/** More than a tall screen draws, and than keys can cross before the next answer. */
const REACH = 24;

type Page = StepsPage & Partial<RecordingSteps>;
export type Stage = Merged<Page> & {
  told?: Told | null /** The tabs' ids, in the order of `pages` after the words. */;
  ids: string[];
};

export const keyOf = ({ track, id }: Pick<MergedStep, 'track' | 'id'>): string => `${track}_${id}`;

function placeOf(key: string | undefined): MergedPlace {
  const [, track, step] = /^(.+)_([^_]+)$/.exec(key ?? '') ?? [];
  return track && step ? { track, step } : key === 'last' ? 'last' : 'first';
}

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
  const merged = await mergedAround<Page>([wordsTrack(said, hiding(WORDS)), ...tracks], placeOf(key), REACH);
  return {
    ...merged,
    told: merged.current && (await tellStep(merged.current, tabs, said)),
    ids: tabs.map(({ id }) => id),
  };
}

export function useStage(tabs: ServerState[], said: Said[] | undefined, script: Script) {
  const ids = tabs.map(({ id }) => id).join();
  const key = useSelection(({ step }) => step);
  const {
    data: stage,
    error,
    isPlaceholderData,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ['stage', ids, key, said?.length, script.annotations],
    queryFn: () => load(tabs, said ?? [], script, key),
    enabled: said !== undefined && script.annotations !== undefined,
    placeholderData: (last) => last,
    gcTime: 0,
  });

  // New traffic is fetched one answer at a time, so that a flood cannot starve the page of answers.
  const version = tabs.map(({ versions, name }) => `${versions.seq} ${name}`).join();
  const [fetched, setFetched] = useState(version);
  const undrawn = stage?.pages.some((page) => page.undrawn > 0) ?? false;
  const settled = stage !== undefined && !isPlaceholderData && !isFetching && !error;
  useEffect(() => {
    if (!settled || (fetched === version && !undrawn)) return;
    setFetched(version);
    void refetch();
  }, [settled, fetched, version, undrawn, refetch, stage]);

  // The URL names the step itself, so that neither earlier nor later traffic moves it.
  const shown = stage?.current && keyOf(stage.current);
  const whole = !undrawn && tabs.every(({ recording }) => recording.progress === undefined) && fetched === version;
  const sure =
    key === undefined ||
    whole ||
    (key === 'last' && !undrawn && tabs.every(({ recording }) => recording.progress === undefined));
  useEffect(() => {
    if (settled && sure && shown !== undefined && shown !== key && currentSelection().step === key)
      select({ step: shown });
  }, [settled, sure, shown, key]);

  // Presses that outrun the steps in hand are made up for when more have come.
  const owed = useRef(0);
  function move(by: number): void {
    if (!stage?.current) return void (owed.current += stage ? 0 : by);
    const wanted = currentSelection().step;
    const at = stage.steps.find((step) => keyOf(step) === wanted) ?? (isPlaceholderData ? undefined : stage.current);
    if (!at) return void (owed.current += by);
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
    select({ step: end === 'last' ? end : undefined });
  }
  return { stage, error, move, jump };
}
