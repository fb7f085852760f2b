// The notes and hidden steps of all that is on show.
import { useMutation, useQueries } from '@tanstack/react-query';
import { type AnnotationChange, type Annotations, NO_ANNOTATIONS, type ServerState, WORDS } from '@wirebench/wire';
import { forgetKept } from '../share/choices.ts';
import { queries, source } from '../source/live.ts';

const serverOf = (track: string) => (track === WORDS ? undefined : track);

export interface Script {
  /** By track. Undefined until all have been read. */
  annotations?: Record<string, Annotations>;
  /** A kind that is hidden in one track is hidden in all. */
  kinds: string[];
  /** Why the notes could not be read, and why a change was not saved. */
  unread?: Error | null;
  unsaved?: Error | null;
  change(track: string, change: AnnotationChange): Promise<void>;
  hideKind(kind: string, hidden: boolean): void;
}

export function useScript(tabs: ServerState[]): Script {
  // The steps of a long file come as it is read, and their notes with them.
  const tracks = [
    { id: WORDS, read: true },
    ...tabs.map(({ id, recording }) => ({ id, read: recording.progress === undefined })),
  ];
  const stored = useQueries({
    queries: tracks.map(({ id, read }) => ({
      queryKey: ['annotations', id, read],
      queryFn: () => source.ask('annotations', { server: serverOf(id) }),
      placeholderData: () => queries.getQueryData<Annotations>(['annotations', id, false]),
      staleTime: 0,
    })),
  });
  const saving = useMutation({
    async mutationFn({ ids, change }: { ids: string[]; change: AnnotationChange }) {
      const saved = await Promise.all(ids.map((id) => source.ask('annotate', { server: serverOf(id), ...change })));
      if (change.note !== undefined) forgetKept();
      for (const [index, id] of ids.entries()) queries.setQueriesData({ queryKey: ['annotations', id] }, saved[index]);
    },
  });
  const all = stored.map(({ data }) => data ?? NO_ANNOTATIONS);
  const kinds = [...new Set(all.flatMap((each) => each.kinds))];
  return {
    annotations: stored.some(({ isPending }) => isPending)
      ? undefined
      : Object.fromEntries(tracks.map(({ id }, index) => [id, all[index] ?? NO_ANNOTATIONS])),
    kinds,
    unread: stored.find(({ error }) => error)?.error,
    unsaved: saving.error,
    change: (track, change) => saving.mutateAsync({ ids: [track], change }),
    hideKind(kind, hidden) {
      // The words' file serves every presentation, so it holds no kind but its own.
      const ids = tracks.map(({ id }) => id).filter((id) => (id === WORDS) === (kind === WORDS));
      saving.mutate({ ids, change: { kind, hidden } });
    },
  };
}
