import { source } from '../source/live.ts';
import { showServer } from './openServers.ts';

/** Starts a command line or URL, or else the demo. */
export async function addServer(line?: string): Promise<void> {
  await showServer(await source.ask('add', { line }));
}
