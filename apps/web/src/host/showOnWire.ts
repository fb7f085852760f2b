import type { Errand } from '@wirebench/wire';
import { stateOf } from '../shell/openServers.ts';
import { servers, source } from '../source/live.ts';
import { showPlaces, showRow } from '../traffic/showRow.ts';
import { shownWire } from './shown.ts';

/** The row that says most about an errand so far. */
export const rowOf = ({ request, denial, step }: Errand): number | undefined => request ?? denial ?? step;

/** Shows that row under the conversation. A server that has been closed since has its recording opened. */
export async function showOnWire(errand: Errand): Promise<void> {
  const [{ server, request, kind }, row] = [errand, rowOf(errand)];
  if (!server || !row) return;
  const id = stateOf(server.id) ? server.id : await source.ask('openRecording', { file: `${server.id}.jsonl` });
  // The conversation can be a moment ahead of the server's state.
  await servers.until(() => (stateOf(id)?.versions.seq ?? 0) >= row);
  shownWire.set(id);
  const fields = kind === 'resource' ? ['uri'] : ['name', 'arguments'];
  if (request) showPlaces(id, { row, seq: row, paths: fields.map((field) => ['params', field]) });
  else showRow(row);
}
