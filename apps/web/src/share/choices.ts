// What the person has chosen for each server's export. It may hold secrets, so it is kept only in memory.
import { useQuery } from '@tanstack/react-query';
import type { InputOf, ShareChoices, ShareCommands } from '@wirebench/wire';
import { ask, useServerId } from '../source/hooks.ts';
import { createStore } from '../ui/store.ts';

const NONE: ShareChoices = { keep: [], mask: [], drop: [] };
const byServer = createStore<Record<string, ShareChoices>>({});

export function useChoices() {
  const server = useServerId();
  const choices = byServer.use((all) => all[server] ?? NONE);

  /** Adds an item to one of the lists, or takes it out. */
  function choose<List extends keyof ShareChoices>(list: List, item: ShareChoices[List][number], on: boolean) {
    const others = choices[list].filter((each) => each !== item);
    byServer.set({ ...byServer.get(), [server]: { ...choices, [list]: on ? [...others, item] : others } });
  }
  return { choices, choose };
}

/** Asks anew whenever a choice changes. The last answer stays in view meanwhile. */
export function useShareQuery<Name extends keyof ShareCommands>(
  name: Name,
  input: Omit<InputOf<Name>, 'server' | keyof ShareChoices>,
) {
  const server = useServerId();
  const whole = { ...input, ...useChoices().choices } as Omit<InputOf<Name>, 'server'>;
  return useQuery({
    queryKey: [server, name, whole],
    queryFn: () => ask(server, name, whole),
    placeholderData: (last) => last,
  });
}
