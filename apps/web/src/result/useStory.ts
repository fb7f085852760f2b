import { type EventRef, oncePer, readableText, type Story, type WireEvent } from '@wirebench/wire';
import { createContext, useContext, useMemo } from 'react';
import { type Chosen, subjectFor, useItem } from '../catalog/subject.ts';
import { loadEvent, useEvent, useView } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';

export const StoryContext = createContext<Story>({ position: { index: 0, total: 0 }, tree: [], frames: [] });
export const useStory = () => useContext(StoryContext);

/** The selected run of this item, or else its latest. */
export function useChosenStory(chosen: Chosen | undefined) {
  const run = useSelection((now) => now.run);
  const { name } = useItem(chosen);
  return useView('story', { subject: chosen && subjectFor(chosen.kind, name), run }, { keep: true });
}

const indexOf = oncePer((frames: EventRef[]) => new Map(frames.map((ref) => [ref.seq, ref])));

/** By an index, since every round looks for its frames each time that a call is drawn. */
export const frameRef = ({ frames }: Story, seq = 0): EventRef | undefined => indexOf(frames).get(seq);

const frameText = (event: WireEvent | undefined) => (event?.type === 'frame' ? readableText(event) : undefined);

/** A frame's text; undefined while a large one loads. */
export function useFrameAt(ref: EventRef | undefined): string | undefined {
  const event = useEvent(ref);
  return useMemo(() => frameText(event), [event]);
}

export const useFrame = (seq: number | undefined) => useFrameAt(frameRef(useStory(), seq));

/** The text of one of a story's frames; an empty object stands for one that is not there. */
export const loadFrame = async (server: string, story: Story, seq: number | undefined): Promise<string> =>
  (seq ? frameText(await loadEvent(server, frameRef(story, seq) ?? { seq })) : undefined) ?? '{}';
