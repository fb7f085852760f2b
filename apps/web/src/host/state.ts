// The bridge's host, as this page last heard of it.
import { useMutation } from '@tanstack/react-query';
import type { Entry, HostCommands, HostState, InputOf, Switches } from '@wirebench/wire';
import { useEffect, useMemo } from 'react';
import { link, source } from '../source/live.ts';
import { createStore } from '../ui/store.ts';

export type Host = HostState & { entries: Entry[] };

export const host = createStore<Host | undefined>(undefined);

/** Keeps `host` current while the caller is mounted. */
export function useFollowHost(): void {
  const open = link.use((now) => now === 'open');
  useEffect(() => {
    let following = open;
    async function follow() {
      for (let last: Host | undefined; following; ) {
        const { changed, ...state } = await source.ask('followHost', { after: last?.version });
        const entries = last?.id === state.id ? [...last.entries] : [];
        for (const [index, entry] of changed) entries[index] = entry;
        last = { ...state, entries };
        if (following) host.set(last);
      }
    }
    // The page says so when its link is lost, and this runs again when that is back.
    follow().catch(() => undefined);
    return () => void (following = false);
  }, [open]);
}

export const useHostCommand = <Name extends keyof HostCommands>(name: Name) =>
  useMutation({ mutationFn: (input: InputOf<Name>) => source.ask(name, input) });

type Change = (switches: Switches) => Switches;
const unconfirmed = createStore<Change[]>([]);

/** Shows a change of the switches at once, and until the state of the version that `asked` gives is here. */
export async function changeSwitches(change: Change, asked: Promise<number>): Promise<void> {
  unconfirmed.set([...unconfirmed.get(), change]);
  const version = await asked.catch(() => 0);
  await host.until((now) => (now?.version ?? 0) >= version);
  unconfirmed.set(unconfirmed.get().filter((each) => each !== change));
}

export function useSwitches({ switches }: Host): Switches {
  const changes = unconfirmed.use((now) => now);
  // As text, so that each piece of a streamed reply does not make the toolbox count again.
  const text = JSON.stringify(changes.reduce((now, change) => change(now), switches));
  return useMemo(() => JSON.parse(text) as Switches, [text]);
}
