import { createStore } from '../ui/store.ts';

/** The call whose app may run: the one that the person has just run, or has asked to see. */
export const wantedApp = createStore<{ server: string; call: number } | undefined>(undefined);
