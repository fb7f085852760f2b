import { type ClientSettings, messageOf, oncePer } from '@wirebench/wire';
import type { OpenServer, Workbench } from './workbench.ts';

const KEPT = ['features', 'extensions', 'roots', 'meta', 'logLevel'] as const;

/** Starts to follow an open server. */
export type Follow = (id: string) => void;

/** Writes each change to a saved server's client settings back to its entry, so that the next run has it. */
export const keepSettings = oncePer((workbench: Workbench): Follow => {
  const followed = new Map<OpenServer, ClientSettings>();
  let writing: Promise<unknown> = Promise.resolve();

  function write({ spec, client }: OpenServer, before: ClientSettings): void {
    const changes = KEPT.filter((key) => client.settings[key] !== before[key]).map((key) => [
      key,
      client.settings[key],
    ]);
    const { saved } = spec;
    if (saved === undefined || changes.length === 0) return;
    writing = writing
      .then(() => import('./server-list.ts'))
      .then(({ saveSettings }) => saveSettings(saved, Object.fromEntries(changes) as Partial<ClientSettings>))
      .catch((error: unknown) =>
        client.recorder.record({ type: 'note', text: `The settings were not saved. ${messageOf(error)}` }),
      );
  }

  workbench.watch(() => {
    for (const [server, before] of followed) {
      if (server.client.settings === before) continue;
      followed.set(server, server.client.settings);
      write(server, before);
    }
  });
  const follow: Follow = (id) => {
    const open = new Set(workbench.tabs);
    for (const server of followed.keys()) if (!open.has(server)) followed.delete(server);
    const server = workbench.get(id);
    followed.set(server, server.client.settings);
  };
  for (const { id, saved } of workbench.state()) if (saved !== undefined) follow(id);
  return follow;
});
