import { servers, source } from '../source/live.ts';
import { select } from '../source/selection.ts';

/** Starts a command line or URL, or else the demo, and opens its tab as soon as the page knows of it. */
export async function addServer(line?: string): Promise<void> {
  const id = await source.ask('add', { line });
  await servers.until((all) => all?.some((server) => server.id === id) ?? false);
  select({ server: id });
}
