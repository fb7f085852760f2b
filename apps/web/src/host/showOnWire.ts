import type { Errand } from '@wirebench/wire';
import { servers, source } from '../source/live.ts';
import { showPlaces, showRow } from '../traffic/showRow.ts';
import { shownWire } from './shown.ts';

/** The row that says most about an errand so far. */
export const rowOf = ({ request, denial, step }: Errand): number | undefined => request ?? denial ?? step;

/** Shows that row under the conversation. A server that has been closed since has its recording opened. */
export async function showOnWire(errand: Errand): Promise<void> {
  const [{ server, request, kind }, row] = [errand, rowOf(errand)];
  if (!server || !row) return;
  const isOpen = (id: string) => servers.get()?.some((each) => each.id === id) ?? false;
  const id = isOpen(server.id) ? server.id : await source.ask('openRecording', { file: `${server.id}.jsonl` });
  // The conversation can be a moment ahead of the server's state.
  await servers.until((all) => all?.some((each) => each.id === id && each.versions.seq >= row) ?? false);
  shownWire.set(id);
  const fields = kind === 'resource' ? ['uri'] : ['name', 'arguments'];
  if (request) showPlaces(id, { row, seq: row, paths: fields.map((field) => ['params', field]) });
  else showRow(row);
}
