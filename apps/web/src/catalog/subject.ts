// How catalog items and calls find each other.
import {
  fitsTemplate,
  type Item,
  LIST_KINDS,
  type ListKind,
  LISTS,
  type ServerState,
  type Subject,
  type Waiting,
} from '@wirebench/wire';
import { useView, viewQuery } from '../source/hooks.ts';
import { queries } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';

export interface Chosen {
  kind: ListKind;
  key: string;
}

export const KIND_TITLES: Record<ListKind, string> = {
  tools: 'Tools',
  resources: 'Resources',
  templates: 'Templates',
  prompts: 'Prompts',
  skills: 'Skills',
};

const WITHOUT_SKILLS = LIST_KINDS.filter((kind) => kind !== 'skills');

/** The lists to offer. Skills that were listed before they were switched off stay only in the recording. */
export const shownKinds = ({ connection, settings }: ServerState): readonly ListKind[] =>
  connection.status === 'recorded' || settings.features.includes('skills') ? LIST_KINDS : WITHOUT_SKILLS;

export function useChosen(): Chosen | undefined {
  const kind = useSelection((now) => now.kind);
  const key = useSelection((now) => now.item);
  return kind !== undefined && key !== undefined ? { kind, key } : undefined;
}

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

export const showItem = (kind: ListKind | undefined, item?: string, entry?: 'replace') =>
  select({ kind, item, run: undefined }, entry);

/** Whether a call is one of this item's. */
export const isAbout = ({ method, name }: Pick<Waiting, 'method' | 'name'>, kind: ListKind, item: Item): boolean =>
  method === LISTS[kind].use && (kind === 'templates' ? fitsTemplate(item.key, name ?? '') : name === item.key);

/** Shows a call beside its catalog item, or beside the overview if it has none. */
export async function showCall(server: string, round: Omit<Waiting, 'asked'>): Promise<void> {
  const { listings } = await queries.fetchQuery(viewQuery(server, 'catalog', {}));
  const [found] = LIST_KINDS.flatMap((kind) =>
    listings[kind].items.filter((item) => isAbout(round, kind, item)).map(({ key }) => ({ kind, key })),
  );
  select({ server, kind: found?.kind, item: found?.key, run: round.call });
}
