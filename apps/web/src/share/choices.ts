// What the person has chosen for each server's export. It may hold secrets, so it is kept only in memory.
import { useQuery } from '@tanstack/react-query';
import type { InputOf, ShareChoices, ShareCommands } from '@wirebench/wire';
import { ask, useServerId } from '../source/hooks.ts';
import { createStore } from '../ui/store.ts';

const NONE: ShareChoices = { keep: [], mask: [], drop: [] };
const byServer = createStore<Record<string, ShareChoices>>({});

/** `key` is a server's id, or a name for an export of several recordings. */
export function useChoices(key: string) {
  const choices = byServer.use((all) => all[key] ?? NONE);

  /** Adds an item to one of the lists, or takes it out. */
  function choose<List extends keyof ShareChoices>(list: List, item: ShareChoices[List][number], on: boolean) {
    const others = choices[list].filter((each) => each !== item);
    byServer.set({ ...byServer.get(), [key]: { ...choices, [list]: on ? [...others, item] : others } });
  }
  return { choices, choose };
}

/** Suspects are numbered anew when notes or words change, and a number must never keep another value. */
export function forgetKept(): void {
  byServer.set(Object.fromEntries(Object.entries(byServer.get()).map(([key, each]) => [key, { ...each, keep: [] }])));
}

export const useAllChoices = () => byServer.use((all) => all);

/** Asks anew whenever a choice changes. The last answer stays in view meanwhile. */
export function useShareQuery<Name extends keyof ShareCommands>(
  name: Name,
  input: Omit<InputOf<Name>, 'server' | keyof ShareChoices>,
) {
  const server = useServerId();
  const whole = { ...input, ...useChoices(server).choices } as Omit<InputOf<Name>, 'server'>;
  return useQuery({
    queryKey: [server, name, whole],
    queryFn: () => ask(server, name, whole),
    placeholderData: (last) => last,
    // Notes may have changed while Share was closed.
    gcTime: 0,
  });
}
