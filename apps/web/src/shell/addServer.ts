import { servers, source } from '../source/live.ts';
import { select } from '../source/selection.ts';

/** Opens a server's tab as soon as the page knows of it. */
export async function showServer(id: string): Promise<void> {
  await servers.until((all) => all?.some((server) => server.id === id) ?? false);
  select({ server: id });
}

/** Starts a command line or URL, or else the demo. */
export async function addServer(line?: string): Promise<void> {
  await showServer(await source.ask('add', { line }));
}
