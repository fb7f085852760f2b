// What the host view is showing beside the conversation. It outlasts a visit to a server's tab.
import { createStore } from '../ui/store.ts';

export const CONTEXT_FORMS = ['Readable', 'JSON'] as const;
type Form = (typeof CONTEXT_FORMS)[number];

/** With no `turn`, the context of the next one. A turn means nothing in another conversation. */
export const shownContext = createStore<{ turn?: { conversation: string; index: number }; form: Form }>({
  form: 'Readable',
});

export const showContext = (
  turn: { conversation: string; index: number } | undefined,
  form = shownContext.get().form,
) => shownContext.set({ turn, form });

/** The server whose traffic is open under the conversation. */
export const shownWire = createStore<string | undefined>(undefined);

/** An earlier conversation's id, or the list of them, in place of the current one. */
export const shownEarlier = createStore<{ id?: string } | undefined>(undefined);
