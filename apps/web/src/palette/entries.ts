import { type CatalogView, declaresList, itemNoun, type ServerState, typedSkillUri } from '@wirebench/wire';
import { holdWords, searchItems, wordsOf } from '../catalog/search.ts';
import { showCall, showItem, shownKinds } from '../catalog/subject.ts';
import { addServer } from '../shell/addServer.ts';
import { openSkill } from '../skills/openSkill.ts';
import { openPresent } from '../present/opening.ts';
import { ask } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { currentSelection, select } from '../source/selection.ts';
import { startTour } from '../tour/progress.ts';
import { MOD, pressChord } from '../ui/useKey.ts';

export interface Entry {
  label: string;
  /** What it is, or where. */
  note: string;
  act(): unknown;
}

const PER_LIST = 20;

const ELSEWHERE: Entry[] = [
  { label: 'Add a server', note: '', act: () => select({ server: 'new' }) },
  { label: 'Open the demo server', note: '', act: () => addServer() },
  { label: 'Take the tour', note: '', act: startTour },
  { label: 'Host view', note: '', act: () => select({ server: 'host' }) },
  { label: 'Past recordings', note: '', act: () => select({ server: 'recordings' }) },
];

type Action = [label: string, act: () => unknown];

function serverActions({ id, name, connection }: ServerState): Entry[] {
  const recorded = connection.status === 'recorded';
  const looking: Action[] = [
    ['Overview', () => showItem(undefined)],
    ['Show traffic as a table', () => select({ traffic: undefined })],
    ['Show traffic as a sequence', () => select({ traffic: 'sequence' })],
    ['Show only errors in traffic', () => select({ filter: 'status:error' })],
    ['Show only findings in traffic', () => select({ filter: 'has:finding' })],
    ['Show the log', () => select({ filter: 'method:notifications/message' })],
    ['Clear the traffic query', () => select({ filter: undefined })],
  ];
  const sending: Action[] = [
    ['Compose a request', () => select({ side: 'compose' })],
    ['Check the server', () => (showItem(undefined), ask(id, 'check', {}))],
    ['List again', () => ask(id, 'relist', {})],
    ['Restart', () => ask(id, 'restart', {})],
    ['Close the server', () => ask(id, 'remove', {})],
  ];
  const keeping: Action[] = [
    ['Replay the recording', () => select({ pane: 'replay' })],
    ['Close the recording', () => ask(id, 'remove', {})],
  ];
  const actions = [...looking, ...(source.offline ? [] : recorded ? keeping : sending)];
  const run: Entry[] =
    recorded || currentSelection().item === undefined
      ? []
      : [{ label: 'Run', note: `${MOD} Enter`, act: () => pressChord('Enter') }];
  return [...run, ...actions.map(([label, act]) => ({ label, note: name, act }))];
}

/** What the palette offers for a query: questions that wait, servers and actions, then every server's items. */
export function entriesFor(
  query: string,
  all: ServerState[],
  catalogs: (CatalogView | undefined)[],
  current: string | undefined,
  showShortcuts: () => void,
): Entry[] {
  const fixed: Entry[] = [
    ...all.flatMap(({ id, name, waiting }) =>
      waiting.map((round) => ({
        label: `Answer ${round.name ?? round.method}`,
        note: name,
        act: () => showCall(id, round),
      })),
    ),
    ...all.map(({ id, name }) => ({ label: name, note: 'server', act: () => select({ server: id }) })),
    ...all.filter(({ id }) => id === current).flatMap(serverActions),
    ...(source.offline ? [] : ELSEWHERE),
    { label: 'Present', note: '', act: openPresent },
    { label: 'Keyboard shortcuts', note: '?', act: showShortcuts },
  ];
  const items = all.flatMap((server, index) =>
    shownKinds(server).flatMap((kind) =>
      searchItems(catalogs[index]?.listings[kind].items ?? [], query)
        .slice(0, PER_LIST)
        .map(({ key, label = key }) => ({
          label,
          note: `${itemNoun(kind)} · ${server.name}`,
          act: () => select({ server: server.id, kind, item: key, run: undefined }),
        })),
    ),
  );
  const uri = typedSkillUri(query);
  const byUri = all.flatMap(({ id, name, connection, settings }, index) => {
    const serves = declaresList(catalogs[index]?.identity?.capabilities ?? {}, 'skills');
    if (!uri || !serves || connection.status !== 'ready' || !settings.features.includes('skills')) return [];
    return { label: `Open the skill ${uri}`, note: name, act: () => openSkill(id, uri) };
  });
  const words = wordsOf(query);
  const byLabel = ({ label }: Entry) => holdWords([label], words);
  return [...fixed.filter(byLabel), ...items.filter(byLabel), ...items.filter((entry) => !byLabel(entry)), ...byUri];
}
