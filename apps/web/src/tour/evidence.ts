// What a step may quote: its traffic, as recorded.
import { type Call, type JsonPath, parseJson, type Row, type Story, textAt } from '@wirebench/wire';
import { loadWholeCall } from '../result/useStory.ts';
import { ask } from '../source/hooks.ts';
import { source } from '../source/live.ts';

export const valueAt = (frame: string, ...path: JsonPath): unknown => parseJson(textAt(frame, path));

export interface CallEvidence {
  server: string;
  call: Call;
  story: Story;
  /** The text of one of the call's frames. */
  frame(this: void, seq: number | undefined): string;
}

export async function callEvidence(server: string, run: number): Promise<CallEvidence> {
  const { story, call, text } = await loadWholeCall(server, run);
  const loading = story.frames.map(async ({ seq }) => [seq, await text(seq)] as const);
  const frames = new Map(await Promise.all(loading));
  return { server, call, story, frame: (seq) => frames.get(seq ?? 0) ?? '{}' };
}

/** The last of the rows that fit a traffic query. */
export async function lastRows(server: string, filter: string, count: number): Promise<Row[]> {
  for (;;) {
    const { rows, untested } = await ask(server, 'rows', { filter, from: 'end', count });
    if (untested === 0) return rows;
  }
}

/** A reply that Wirebench asked for by itself on connecting, with its row. */
export async function replyEvidence(server: string, seq: number | undefined) {
  const row = seq === undefined ? null : await ask(server, 'rowOf', { seq });
  if (seq === undefined || row === null) throw new Error('The server has not said what it offers.');
  const event = await source.event(server, seq);
  return { row, seq, text: event.type === 'frame' ? event.text : '{}' };
}
