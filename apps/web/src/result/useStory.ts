import { type EventRef, readableText, type Story, type WireEvent } from '@wirebench/wire';
import { createContext, useContext, useMemo } from 'react';
import { loadEvent, useEvent } from '../source/hooks.ts';

export const StoryContext = createContext<Story>({ position: { index: 0, total: 0 }, tree: [], frames: [] });
export const useStory = () => useContext(StoryContext);

const frameRef = (story: Story, seq: number): EventRef => story.frames.find((ref) => ref.seq === seq) ?? { seq };
const frameText = (event: WireEvent | undefined) => (event?.type === 'frame' ? readableText(event) : undefined);

/** The text of one of the story's frames; undefined while a large one loads. */
export function useFrame(seq: number | undefined): string | undefined {
  const story = useStory();
  const event = useEvent(seq === undefined ? undefined : frameRef(story, seq));
  return useMemo(() => frameText(event), [event]);
}

/** The text of one of a story's frames; an empty object stands for one that is not there. */
export const loadFrame = async (server: string, story: Story, seq: number | undefined): Promise<string> =>
  (seq ? frameText(await loadEvent(server, frameRef(story, seq))) : undefined) ?? '{}';
