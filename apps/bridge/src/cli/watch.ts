import { messageOf, summaryOfChanges } from '@wirebench/wire';
import { changesText, changeText } from '../compare/change-text.ts';
import type { News } from '../compare/edit-loop.ts';
import type { Workbench } from '../server/workbench.ts';
import { UsageError } from './exit.ts';
import { reportFailure } from './failure.ts';
import { complain, indent, oneLine, tell } from './terminal.ts';

export const WATCH_FLAGS = {
  watch: { type: 'string', multiple: true },
  rerun: { type: 'boolean' },
} as const;

export const WATCH_HELP = `While you edit a server:
  --watch PATH            restart it when this file or folder changes, and show
                          what changed; repeat it for more
  --rerun                 after each restart, run the last call again with its
                          answers, and compare the result`;

const tellBelow = (heading: string, ...details: string[]) =>
  tell([heading, ...details.filter(Boolean).map((text) => indent(text))].join('\n'));

function tellNews(news: News): void {
  switch (news.kind) {
    case 'changed':
      return tell(`${oneLine(news.cause)} changed: restarting.`);
    case 'problem':
      return complain(news.message);
    case 'failed':
      reportFailure({ ...news.connection.failure, diagnosis: news.connection.diagnosis });
      return tell('The next change starts it again.');
    case 'recovered':
      return tell('The server is running.');
    case 'asks':
      return tell('The call asks something that its earlier answers do not cover. Answer it in the page.');
    case 'restarted': {
      const { catalog, gaps } = news.report;
      return tellBelow(`Restarted. Catalog: ${summaryOfChanges(catalog)}.`, changesText(catalog), ...gaps);
    }
    case 'ran': {
      const change = news.report.again?.change;
      return tellBelow(
        `Ran the last call again${change ? ':' : ', with the same result.'}`,
        change ? changeText(change) : '',
      );
    }
  }
}

/** Acts on the watch flags for the server that the command line opened, if it opened one. */
export async function startWatching(
  workbench: Workbench,
  server: string | undefined,
  { watch: paths = [], rerun = false }: { watch?: string[]; rerun?: boolean },
): Promise<void> {
  if (paths.length === 0 && !rerun) return;
  try {
    if (server === undefined) throw new Error(`--${paths.length > 0 ? 'watch' : 'rerun'} needs a server to restart.`);
    if (paths.includes('')) throw new Error('--watch takes a file or a folder.');
    const { editLoop } = workbench.get(server);
    if (paths.length > 0) editLoop.onNews = tellNews;
    await editLoop.configure({ paths, rerun });
  } catch (error) {
    await workbench.close();
    throw new UsageError(messageOf(error));
  }
}
