import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@wirebench/engine';

const GAP_MS = 250;

/** Reads a watched resource again when the server says that it changed. Notices that come meanwhile share one read. */
export class WatchedResources {
  private readonly read = new Map<string, number>();
  private readonly busy = new Set<string>();

  check(client: Client): void {
    for (const uri of client.settings.watched) {
      const updates = client.recorder.folds.catalog.updates.get(client.recorder.masker.text(uri)) ?? 0;
      if (updates > (this.read.get(uri) ?? 0) && !this.busy.has(uri)) void this.reread(client, uri, updates);
    }
  }

  private async reread(client: Client, uri: string, updates: number): Promise<void> {
    this.read.set(uri, updates);
    this.busy.add(uri);
    // The notice is still being handled.
    await sleep(0);
    if (client.state.status === 'ready') await client.calls.start('resources/read', JSON.stringify({ uri })).outcome;
    await sleep(GAP_MS);
    this.busy.delete(uri);
    this.check(client);
  }
}
