// How the URL names a step, and where a presentation opens when it names none.
import { type MergedPlace, type MergedStep, type Said, type ServerState, saidId, stepId, WORDS } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';

export const keyOf = ({ track, id }: Pick<MergedStep, 'track' | 'id'>): string => `${track}_${id}`;

export function placeOf(key: string | undefined): MergedPlace {
  const [, track, step] = /^(.+)_([^_]+)$/.exec(key ?? '') ?? [];
  return track && step ? { track, step } : key === 'last' ? 'last' : 'first';
}

/** The first call or the first words, whichever came first. What a client does on connecting stays above it. */
export async function firstDeed(tabs: ServerState[], said: Said[]): Promise<MergedPlace> {
  const calls = await Promise.all(
    tabs.map(async ({ id, recording }) =>
      (await ask(id, 'calls', { from: 0, count: 1 })).rows.map(({ seq, t }) => ({
        track: id,
        step: stepId(seq, 'start'),
        at: recording.startedAt + t,
      })),
    ),
  );
  const words = said.slice(0, 1).map((first) => ({ track: WORDS, step: saidId(first), at: first.at }));
  return [...words, ...calls.flat()].sort((one, other) => one.at - other.at)[0] ?? 'first';
}
