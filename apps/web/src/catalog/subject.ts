// How catalog items and calls find each other.
import { type Item, LIST_KINDS, LISTS, type ListKind, type Subject, type Waiting } from '@wirebench/wire';
import { useView } from '../source/hooks.ts';
import { select } from '../source/selection.ts';

export interface Chosen {
  kind: ListKind;
  key: string;
}

export const KIND_TITLES: Record<ListKind, string> = {
  tools: 'Tools',
  resources: 'Resources',
  templates: 'Templates',
  prompts: 'Prompts',
};

/** The chosen item, unless the server does not list it, and the name that a request for it carries. */
export function useItem(chosen: Chosen | undefined): { item?: Item; name: string } {
  const listings = useView('catalog', {}).data?.listings;
  const item = chosen && listings?.[chosen.kind].items.find(({ key }) => key === chosen.key);
  return { item, name: item?.name ?? chosen?.key ?? '' };
}

export const subjectFor = (kind: ListKind, name: string): Subject => ({
  method: LISTS[kind].use,
  [kind === 'templates' ? 'template' : 'name']: name,
});

export const showItem = (kind: ListKind | undefined, item?: string) => select({ kind, item, run: undefined });

export function showCall(server: string, { method, name, call }: Pick<Waiting, 'method' | 'name' | 'call'>): void {
  const kind = name === undefined ? undefined : LIST_KINDS.find((each) => LISTS[each].use === method);
  select({ server, kind, item: kind && name, run: call });
}
