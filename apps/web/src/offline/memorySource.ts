import { createFindingViews, Findings } from '@wirebench/rules';
import { createViews, Folds, type JsonObject, MemoryRecording, messageOf, recordedState } from '@wirebench/wire';
import type { Source } from '../source/source.ts';

const ID = 'recording';
const SLICE_MS = 30;

type Table = Record<string, (input: never) => unknown>;

const refuse = () => Promise.reject(new Error('This is a recording, so nothing can be sent.'));

/** One recording's views and state, as a bridge's read-only tab gives them. */
function tabOf(text: string, changed: () => void) {
  const folds = new Folds();
  const findings = new Findings();
  folds.observe((step) => findings.push(step));
  const recording = new MemoryRecording(text, folds);
  const muted = new Set<string>();
  let mutings = 0;
  let problem: string | undefined;
  const { views, markOf, counts } = createFindingViews(folds, findings, muted);
  const marks = {
    of: markOf,
    get epoch() {
      return mutings + findings.all.length;
    },
  };
  const table: Table = {
    ...createViews(folds, recording, marks),
    ...views,
    mute({ rule, muted: on }: { rule: string; muted: boolean }) {
      if (on) muted.add(rule);
      else muted.delete(rule);
      mutings++;
      changed();
    },
  };
  const isRead = () => problem !== undefined || recording.progress === 1;
  return {
    recording,
    table,
    isRead,
    readSlice() {
      const deadline = performance.now() + SLICE_MS;
      try {
        while (recording.readLine() && performance.now() < deadline);
      } catch (error) {
        problem = messageOf(error);
      }
    },
    state() {
      const version = findings.version && findings.version + mutings + folds.catalog.version;
      const state = recordedState(ID, recording, { version, state: { counts: counts(), muted: [...muted] } });
      const progress = isRead() ? undefined : recording.progress;
      return { ...state, recording: { ...state.recording, problem, progress } };
    },
  };
}

/** A source with one recording and no bridge. The first rows show while the rest is still being folded. */
export function memorySource(text: Promise<string>): Source {
  let changed = () => {};
  const opened = text.then((whole) => tabOf(whole, () => changed()));
  return {
    offline: true,
    exported: refuse,
    imported: refuse,
    event: async (_, seq) => (await opened).recording.read(seq),
    async ask(name, input) {
      const { table } = await opened;
      if (!Object.hasOwn(table, name)) return refuse();
      if ((input as JsonObject).server !== ID) throw new Error('That server is no longer open.');
      // The folds go on changing their own objects, and the page tells what has changed by comparing answers.
      return structuredClone(table[name]?.(input as never)) as never;
    },
    subscribe(listener) {
      async function show() {
        const tab = await opened;
        listener.link('open');
        changed = () => void listener.state([tab.state()]);
        do {
          tab.readSlice();
          await listener.state([tab.state()]);
          await new Promise((resolve) => setTimeout(resolve));
        } while (!tab.isRead());
      }
      show().catch((error: unknown) => listener.link({ unreadable: messageOf(error) }));
    },
  };
}
