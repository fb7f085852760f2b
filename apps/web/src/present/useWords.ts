import { useQuery } from '@tanstack/react-query';
import { isLiveTab, type Said, type ServerState } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import { link, source } from '../source/live.ts';

const REFRESH_MS = 1000;

/** The wall-clock span in which a tab may have served a conversation. */
async function spanOf(tab: ServerState): Promise<{ from: number; to: number }[]> {
  const from = tab.recording.startedAt;
  if (isLiveTab(tab)) return [{ from, to: Number.MAX_SAFE_INTEGER }];
  const { conversed, until } = await ask(tab.id, 'steps', {
    at: { t: 0 },
    reach: 0,
    hiding: { steps: [], kinds: [], tapped: false },
  });
  return conversed ? [{ from, to: from + until }] : [];
}

async function wordsOf(tabs: ServerState[]): Promise<Said[]> {
  if (source.offline) return source.ask('said', {});
  const spans = (await Promise.all(tabs.map(spanOf))).flat();
  if (spans.length === 0) return [];
  const said = await source.ask('saidDuring', {
    from: Math.min(...spans.map(({ from }) => from)),
    to: Math.max(...spans.map(({ to }) => to)),
    servers: tabs.map(({ id }) => id),
  });
  return said.filter(({ at }) => spans.some(({ from, to }) => at >= from && at <= to));
}

/** What person and model said to each other while these tabs were recorded. */
export function useWords(tabs: ServerState[]) {
  const linked = link.use((now) => now === 'open');
  return useQuery({
    queryKey: ['words', tabs.map(({ id, recording }) => [id, recording.progress === undefined])],
    queryFn: () => wordsOf(tabs),
    placeholderData: (last) => last,
    // Words are in no recording, so no version announces them.
    refetchInterval: linked && tabs.some(isLiveTab) && REFRESH_MS,
    gcTime: 0,
  });
}
