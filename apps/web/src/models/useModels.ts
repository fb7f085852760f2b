import { useMutation, useQuery } from '@tanstack/react-query';
import type { ModelChoiceInput, ModelSettings, Provider, SavedEndpoint } from '@wirebench/wire';
import { link, queries, source } from '../source/live.ts';

const queryKey = ['models'];

/** Read again whenever the page comes back into view, since another page may have changed them. */
export function useModelSettings(): ModelSettings | undefined {
  const enabled = link.use((state) => state === 'open') && !source.offline;
  return useQuery({ queryKey, queryFn: () => source.ask('modelSettings', {}), staleTime: 0, enabled }).data;
}

export const rereadModelSettings = () => queries.invalidateQueries({ queryKey });

/** Undefined while the person plays the model. */
export function useChosenModel(): (SavedEndpoint & { provider: Provider }) | undefined {
  const { chosen = 'person', endpoints = {} } = useModelSettings() ?? {};
  if (chosen === 'person') return undefined;
  const endpoint = endpoints[chosen];
  return endpoint && { ...endpoint, provider: chosen };
}

export const useChooseModel = () =>
  useMutation({
    mutationFn: (input: ModelChoiceInput) => source.ask('chooseModel', input),
    onSuccess: (settings) => queries.setQueryData(queryKey, settings),
    // Its input may hold a key.
    gcTime: 0,
  });
