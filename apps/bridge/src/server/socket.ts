import { Refusal } from '@wirebench/engine';
import { isObject, messageOf, parseJson, type ToBridge, type ToPage } from '@wirebench/wire';
import type { WebSocket } from 'ws';
import { commandHandlers } from './commands.ts';
import type { Workbench } from './workbench.ts';

// Under a flood, the page hears this often; otherwise at once.
const FLOOD_EVENTS = 50;
const FLOOD_GAP_MS = 80;

type Table = Record<string, (input: never) => unknown>;

/**
 * Serves one page. Each `state` is whole, and names how far every recording has got, so a page that
 * reconnects or falls behind needs only the latest one.
 */
export function servePage(socket: WebSocket, workbench: Workbench): void {
  const commands: Table = commandHandlers(workbench);
  const send = (message: ToPage) => socket.send(JSON.stringify(message));
  let changes = 1;
  let busy = false;

  function offer(): void {
    if (busy || changes === 0) return;
    busy = true;
    const push = () => {
      changes = 0;
      send({ type: 'state', servers: workbench.state() });
    };
    if (changes > FLOOD_EVENTS) setTimeout(push, FLOOD_GAP_MS);
    else setImmediate(push);
  }

  function handle(name: string, input: unknown): unknown {
    const table: Table = Object.hasOwn(commands, name)
      ? commands
      : workbench.get(String((input as { server?: string }).server)).views;
    if (!Object.hasOwn(table, name)) throw new Refusal(`The bridge has no command ${name}.`);
    return table[name]?.(input as never);
  }

  async function answer({ id, name, input }: Extract<ToBridge, { type: 'ask' }>): Promise<void> {
    try {
      // A view is sent in the turn that read it, so it is never older than a `state` before it.
      const output = handle(name, input);
      send({ type: 'done', id, output: output instanceof Promise ? await output : output });
    } catch (error) {
      send({ type: 'refused', id, message: messageOf(error) });
    }
  }

  const unwatch = workbench.watch(() => {
    changes++;
    offer();
  });
  socket.on('close', unwatch).on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    const parsed = parseJson(data.toString());
    if (!isObject(parsed)) return socket.close(1003, 'Each message must be a JSON object.');
    const message = parsed as ToBridge;
    if (message.type === 'ask') return void answer(message);
    busy = false;
    offer();
  });
  offer();
}
