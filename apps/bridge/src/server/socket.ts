import { Refusal } from '@wirebench/engine';
import { asObject, type JsonObject, LIMITS, messageOf, nestsDeeperThan, parseJson, type ToPage } from '@wirebench/wire';
import type { WebSocket } from 'ws';
import { checkInput, commandHandlers } from './features/all.ts';
import { Pace } from './pace.ts';
import type { Tab } from './tab.ts';
import type { Workbench } from './workbench.ts';

type Table = Record<string, (input: never) => unknown>;

/**
 * Serves one page. Each `state` is whole, and names how far every recording has got, so a page that
 * reconnects or falls behind needs only the latest one.
 */
export function servePage(socket: WebSocket, workbench: Workbench): void {
  const commands: Table = commandHandlers(workbench);
  const send = (message: ToPage) => socket.send(JSON.stringify(message));
  const pace = new Pace(() => send({ type: 'state', servers: workbench.state() }));

  async function answer(id: number, name: string, input: JsonObject): Promise<void> {
    let server: Tab | undefined;
    try {
      checkInput(name, input);
      if (typeof input.server === 'string') server = workbench.tab(input.server);
      const isView = !Object.hasOwn(commands, name);
      // Findings may come a moment late, but a skill's file is not shown without its verdict.
      if (server && isView && !Object.hasOwn(server.views, name) && (!server.findings.views || name === 'skill'))
        await server.findings.catchUp();
      const table: Table = server && isView ? { ...server.views, ...server.findings.views } : commands;
      if (!Object.hasOwn(table, name)) throw new Refusal(`The bridge has no command ${name}.`);
      if (name === 'catalog') server?.findings.catalogRead();
      // A view is sent in the turn that read it, so it is never older than a `state` before it.
      const output = table[name]?.(input as never);
      send({ type: 'done', id, output: output instanceof Promise ? await output : output });
    } catch (error) {
      // A refusal may quote the server, and the server may quote a secret.
      const message = messageOf(error);
      send({ type: 'refused', id, message: server?.mask(message) ?? message });
    }
  }

  const unwatch = workbench.watch((change) => pace.changed(change));
  socket.on('close', unwatch).on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    const text = data.toString();
    // Settings go back out in every `state`, and JSON.stringify throws on what nests without end.
    const { type, id, name, input } = asObject(nestsDeeperThan(text, LIMITS.jsonDepth) ? undefined : parseJson(text));
    if (type === 'ask' && typeof id === 'number' && typeof name === 'string')
      return void answer(id, name, asObject(input));
    if (type !== 'ack') return socket.close(1003, 'Each message must be an ack, or an ask with an id and a name.');
    pace.acknowledged();
  });
  pace.changed({});
}
