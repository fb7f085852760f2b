import { isLiveTab, type ServerState, stepId } from '@wirebench/wire';
import { subjectFor } from '../catalog/subject.ts';
import { stateOf } from '../shell/openServers.ts';
import { viewQuery } from '../source/hooks.ts';
import { queries, source } from '../source/live.ts';
import { currentSelection, select, type Selection } from '../source/selection.ts';
import { keyOf } from './place.ts';

/** The step that the last visit was opened for. While the same is selected, the presenter keeps their place. */
let openedFor: string | undefined;

/** The `seq` at which the call in the Result region starts, or else the selected row. */
async function selectedSeq(server: string, { kind, item, run, row }: Selection): Promise<number | undefined> {
  const { listings } = await queries.fetchQuery(viewQuery(server, 'catalog', {}));
  const name = kind && (listings[kind].items.find(({ key }) => key === item)?.name ?? item);
  const subject = kind && name !== undefined ? subjectFor(kind, name) : undefined;
  const story = (subject ?? run) ? await queries.fetchQuery(viewQuery(server, 'story', { subject, run })) : undefined;
  return story?.call?.seq ?? (row && Math.abs(row));
}

/**
 * From a recording's tab, Present shows that recording, and from a live server's or the host view, all that is live.
 * It opens at what is selected there.
 */
export async function openPresent(): Promise<void> {
  const from = currentSelection();
  const here = stateOf(from.server);
  if (!here) return select({ server: 'present', ...(from.server === 'host' && { tabs: undefined }) });
  const seq = await selectedSeq(here.id, from).catch(() => undefined);
  const step = seq ? keyOf({ track: here.id, id: stepId(seq, 'start') }) : undefined;
  select({
    server: 'present',
    ...(!source.offline && { tabs: isLiveTab(here) ? undefined : here.id }),
    ...(step && step !== openedFor && { step }),
  });
  openedFor = step;
}

/** The chosen tabs that are still open. With none: what is live, or else being recorded, or else the first. */
export function tabsOnShow(all: ServerState[], chosen: string | undefined): ServerState[] {
  const choices = [
    all.filter(({ id }) => chosen?.split(',').includes(id)),
    all.filter((tab) => source.offline || isLiveTab(tab)),
    all.filter(({ recording }) => recording.following),
  ];
  return choices.find((tabs) => tabs.length > 0) ?? all.slice(0, 1);
}
