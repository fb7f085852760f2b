// Talks to a running bridge as its page does.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import {
  type Api,
  type InputOf,
  type OutputOf,
  readRecording,
  type ServerState,
  SOCKET_PROTOCOL,
  type ToPage,
} from '@wirebench/wire';
import { WebSocket } from 'ws';
import { Running, WIREBENCH } from './cli.ts';

export interface Bridge {
  process: Running;
  link: URL;
  token: string;
}

export async function bridgeOf(process: Running): Promise<Bridge> {
  const link = new URL(await process.url());
  return { process, link, token: link.hash.replace('#token=', '') };
}

export const BRIDGE_ARGS = [WIREBENCH, '--no-open', '--port', '0'];

export const startBridge = (args: string[] = [], env?: NodeJS.ProcessEnv): Promise<Bridge> =>
  bridgeOf(new Running([...BRIDGE_ARGS, ...args], env));

/** One page's socket. Commands go to the first server unless they name another. */
export class Page {
  readonly socket: WebSocket;
  /** All that the bridge has sent. */
  readonly heard: ToPage[] = [];
  servers: ServerState[] = [];
  private lastId = 0;

  constructor(
    readonly bridge: Bridge,
    { acks = true } = {},
  ) {
    this.socket = new WebSocket(`ws://${bridge.link.host}/api/socket`, [SOCKET_PROTOCOL, bridge.token]);
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToPage;
      this.heard.push(message);
      if (message.type !== 'state') return;
      this.servers = message.servers;
      if (acks) this.socket.send('{"type":"ack"}');
    });
  }

  /** Waits until `find` gives something. */
  async until<T>(find: () => T | false | undefined): Promise<T> {
    for (;;) {
      const found = find();
      if (found) return found;
      await once(this.socket, 'message');
    }
  }

  /** Waits for a server to have this status; a ready one must have been listed too. */
  server(status: ServerState['connection']['status'] = 'ready', index = 0): Promise<ServerState> {
    return this.until(() => {
      const server = this.servers[index];
      const listing = server?.connection.status === 'ready' && !server.connection.listed;
      return server?.connection.status === status && !listing && server;
    });
  }

  async ask<Name extends keyof Api>(name: Name, input: Partial<InputOf<Name>> = {}): Promise<OutputOf<Name>> {
    const id = ++this.lastId;
    await this.until(() => this.heard[0]);
    this.socket.send(JSON.stringify({ type: 'ask', id, name, input: { server: this.servers[0]?.id, ...input } }));
    const answer = await this.until(() => this.heard.find((each) => each.type !== 'state' && each.id === id));
    if (answer.type === 'refused') throw new Error(answer.message);
    return (answer.type === 'done' ? answer.output : undefined) as OutputOf<Name>;
  }

  /** Calls a tool, and gives the call's `seq` once the server has answered or gone. */
  async call(name: string, args: object = {}): Promise<number> {
    return this.settled(
      await this.ask('call', { method: 'tools/call', params: JSON.stringify({ name, arguments: args }) }),
    );
  }

  async settled(run: number): Promise<number> {
    for (;;) {
      const { call } = await this.ask('story', { run });
      if (call?.status !== 'running') return run;
    }
  }

  async download(path: string, server = this.servers[0]?.id): Promise<string> {
    const { link, token } = this.bridge;
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${link.origin}/api/servers/${server}/${path}`, { headers })).text();
  }

  /** The recording as it is on disk. */
  async recordingText(server = this.servers[0]?.id): Promise<string> {
    const { recording } = await this.until(() => this.servers.find(({ id }) => id === server));
    return readFile(recording.path, 'utf8');
  }

  async recording(server?: string) {
    return readRecording(await this.recordingText(server));
  }
}

export const openPage = async (args?: string[], env?: NodeJS.ProcessEnv): Promise<Page> =>
  new Page(await startBridge(args, env));
