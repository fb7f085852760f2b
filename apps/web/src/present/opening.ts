import { isLiveTab, type ServerState } from '@wirebench/wire';
import { servers, source } from '../source/live.ts';
import { currentSelection, type Selection } from '../source/selection.ts';

/** From a recording's tab, Present shows that recording, and from a live server's or the host view, all that is live. */
export function presentedFromHere(): Selection {
  const { server } = currentSelection();
  if (server === 'host') return { tabs: undefined };
  const here = servers.get()?.find(({ id }) => id === server);
  if (!here || source.offline) return {};
  return { tabs: isLiveTab(here) ? undefined : here.id };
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
