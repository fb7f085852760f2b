import { createFindingViews, Findings } from '@wirebench/rules';
import {
  type AnnotationChange,
  type Annotations,
  annotated,
  createViews,
  Folds,
  type JsonObject,
  MemoryRecording,
  messageOf,
  NO_ANNOTATIONS,
  type Presentation,
  RECORDING_END,
  recordedState,
} from '@wirebench/wire';
import type { Source } from '../source/source.ts';

const SLICE_MS = 30;

type Table = Record<string, (input: never) => unknown>;

const refuse = () => Promise.reject(new Error('This is a recording, so nothing can be sent.'));

/** Annotations can be changed here too, until the page is closed. */
function annotationTable(exported = NO_ANNOTATIONS): Table {
  let annotations: Annotations = exported;
  return {
    annotations: () => annotations,
    annotate: (change: AnnotationChange) => (annotations = annotated(annotations, change)),
  };
}

/** One recording's views and state, as a bridge's read-only tab gives them. */
function tabOf(id: string, text: string, annotations: Annotations | undefined, changed: () => void) {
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
    ...annotationTable(annotations),
    mute({ rule, muted: on }: { rule: string; muted: boolean }) {
      if (on) muted.add(rule);
      else muted.delete(rule);
      mutings++;
      changed();
    },
  };
  const isRead = () => problem !== undefined || recording.progress === 1;
  return {
    id,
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
      const state = recordedState(id, recording, { version, state: { counts: counts(), muted: [...muted] } });
      const progress = isRead() ? undefined : recording.progress;
      return { ...state, recording: { ...state.recording, problem, progress } };
    },
  };
}

function unpacked(whole: string, changed: () => void) {
  const parts = whole.split(RECORDING_END);
  const { annotations, words } = JSON.parse((parts.length > 1 && parts.pop()) || '{"annotations":[]}') as Presentation;
  const tabs = parts.map((text, index) =>
    tabOf(index === 0 ? 'recording' : `recording-${index + 1}`, text.trimStart(), annotations[index], changed),
  );
  const said = () => words?.said ?? [];
  const table: Table = { ...annotationTable(words?.annotations), said, saidDuring: said };
  function tab(id: unknown) {
    const found = tabs.find((each) => each.id === id);
    if (!found) throw new Error('That server is no longer open.');
    return found;
  }
  return { tabs, tab, table, presents: words !== undefined };
}

/**
 * A source with an export's recordings and no bridge. The first rows show while the rest is still being folded.
 * `onPresentation` is called first, if the export was made from Present.
 */
export function memorySource(text: Promise<string>, onPresentation?: () => void): Source {
  let changed = () => {};
  const opened = text.then((whole) => unpacked(whole, () => changed()));
  return {
    offline: true,
    exported: refuse,
    imported: refuse,
    event: async (server, seq) => (await opened).tab(server).recording.read(seq),
    async ask(name, input) {
      const { server } = input as JsonObject;
      const file = await opened;
      const { table } = server === undefined ? file : file.tab(server);
      if (!Object.hasOwn(table, name)) return refuse();
      // The folds go on changing their own objects, and the page tells what has changed by comparing answers.
      return structuredClone(table[name]?.(input as never)) as never;
    },
    subscribe(listener) {
      async function show() {
        const { tabs, presents } = await opened;
        const tell = () => listener.state(tabs.map((tab) => tab.state()));
        if (presents) onPresentation?.();
        listener.link('open');
        changed = () => void tell();
        do {
          for (const tab of tabs) if (!tab.isRead()) tab.readSlice();
          await tell();
          await new Promise((resolve) => setTimeout(resolve));
        } while (!tabs.every((tab) => tab.isRead()));
      }
      show().catch((error: unknown) => listener.link({ unreadable: messageOf(error) }));
    },
  };
}
