import { type EventRef, NO_STORY, oncePer, readableText, type Story, type WireEvent } from '@wirebench/wire';
import { createContext, useContext, useMemo, useState } from 'react';
import { type Chosen, subjectFor, useItem } from '../catalog/subject.ts';
import { ask, loadEvent, useEvent, useView } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';

export const StoryContext = createContext<Story>(NO_STORY);
export const useStory = () => useContext(StoryContext);

/** The selected run of this item, or else its latest. */
export function useChosenStory(chosen: Chosen | undefined) {
  const run = useSelection((now) => now.run);
  const { name } = useItem(chosen);
  return useView('story', { subject: chosen && subjectFor(chosen.kind, name), run }, { keep: true });
}

/** The story in view, and a way to turn one of its lists to another page until `since` changes. */
export function useTurnedStory(list: 'round' | 'branch', since: string): [Story, (index: number) => void] {
  const story = useStory();
  const [turned, setTurned] = useState<{ since: string; index: number }>();
  if (turned && turned.since !== since) setTurned(undefined);
  const run = story.call?.seq;
  const { data } = useView(
    'story',
    { run, [list]: turned?.index },
    { enabled: turned !== undefined, keep: turned !== undefined },
  );
  return [turned && data && data.call?.seq === run ? data : story, (index) => setTurned({ since, index })];
}

/** A call with every one of its rounds, and the text of their frames. */
export async function loadWholeCall(server: string, run: number) {
  const story = await ask(server, 'story', { run, round: 'all' });
  if (!story.call) throw new Error('The recording does not have this call.');
  return { story, call: story.call, text: (seq: number | undefined) => loadFrame(server, story, seq) };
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
