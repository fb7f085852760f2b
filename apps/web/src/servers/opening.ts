import { useMutation } from '@tanstack/react-query';
import type { Need, Opened, Values } from '@wirebench/wire';
import { useState } from 'react';
import { showServer } from '../shell/openServers.ts';
import { queries } from '../source/live.ts';

export const LIST_KEY = 'server-list';

export const refreshLists = () => queries.invalidateQueries({ queryKey: [LIST_KEY] });

/** Opens a server's tab, by way of any values that the bridge asks for first. */
export function useOpening(open: (values?: Values) => Promise<Opened>) {
  const [needs, setNeeds] = useState<Need[]>();
  const opening = useMutation({
    mutationFn: async (values: Values | undefined) => {
      const opened = await open(values);
      if ('server' in opened) await showServer(opened.server);
      else setNeeds(opened.needs);
    },
    // The values may be secrets.
    gcTime: 0,
  });
  return { ...opening, needs, cancel: () => setNeeds(undefined) };
}
