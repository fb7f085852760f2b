// What is selected lives in the URL, so a reload, a second tab and the Back button all agree.
import { LIST_KINDS, type ListKind } from '@wirebench/wire';
import { createStore } from '../ui/store.ts';
import { store, stored } from '../ui/useStored.ts';

const PANES = ['saved', 'replay', 'share', 'breakpoints', 'settings'] as const;
export type Pane = (typeof PANES)[number];

/** What can stand in place of a server: the screen that adds one, those of the top bar's links, and the tour's last. */
export const SCREENS = ['new', 'host', 'recordings', 'present', 'tour'] as const;
export type Screen = (typeof SCREENS)[number];

export interface Selection {
  /** A server's id, or a `Screen`. */
  server?: string;
  /** The catalog item; with none, the overview. */
  kind?: ListKind;
  item?: string;
  /** The URI of the chosen skill's file on show; with none, its `SKILL.md`. */
  file?: string;
  /** The call in the Result region, by the `seq` of any of its requests; with none, the item's latest. */
  run?: number;
  /** What stands above the traffic in place of the item or the overview. */
  pane?: Pane;
  /** The name of the saved call in the `saved` pane. */
  saved?: string;
  /** The part of the server's settings that the `settings` pane opens at. */
  field?: string;
  /** The traffic row, by `seq`. */
  row?: number;
  filter?: string;
  traffic?: 'sequence';
  /** What the pane beside the traffic shows in place of the row. */
  side?: 'compose';
  /** In Present: the ids of the tabs on show, with commas between them, and the step. */
  tabs?: string;
  step?: string;
}

function parse(search: string): Selection {
  const params = new URLSearchParams(search);
  const text = (name: string) => params.get(name) ?? undefined;
  return {
    server: text('server'),
    kind: LIST_KINDS.find((kind) => kind === text('kind')),
    item: text('item'),
    file: text('file'),
    run: Number(text('run')) || undefined,
    pane: PANES.find((pane) => pane === text('pane')),
    saved: text('saved'),
    field: text('field'),
    row: Number(text('row')) || undefined,
    filter: text('filter'),
    traffic: text('traffic') === 'sequence' ? 'sequence' : undefined,
    side: text('side') === 'compose' ? 'compose' : undefined,
    tabs: text('tabs'),
    step: text('step'),
  };
}

const selection = createStore(parse(location.search || (stored<string>('selection') ?? '')));
const byServer = new Map<string | undefined, Selection>();
addEventListener('popstate', () => location.search && selection.set(parse(location.search)));

export const useSelection = <Part>(pick: (now: Selection) => Part): Part => selection.use(pick);
export const currentSelection = selection.get;

/** Changes part of the selection. Each server's tab comes back as it was left. `replace` adds no step for Back. */
export function select(change: Selection, entry?: 'replace'): void {
  const old = selection.get();
  byServer.set(old.server, old);
  // Choosing an item or a run leaves the pane that stood in their place.
  const leave = 'kind' in change || 'run' in change ? { pane: undefined, saved: undefined, field: undefined } : {};
  const next = {
    ...('server' in change ? byServer.get(change.server) : old),
    ...leave,
    ...('kind' in change && { file: undefined }),
    ...change,
  };
  const entries = Object.entries(next).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const search = `?${new URLSearchParams(entries).toString()}`;
  const moved =
    !entry &&
    old.server !== undefined &&
    (next.server !== old.server || next.item !== old.item || next.file !== old.file || next.pane !== old.pane);
  selection.set(next);
  history[moved ? 'pushState' : 'replaceState'](null, '', search);
  store('selection', search);
}
