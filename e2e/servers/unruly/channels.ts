import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { text as readBody } from 'node:stream/consumers';
import { asObject, type JsonObject, type Message } from '@wirebench/wire';

/** The way back to the client for one frame. */
export interface Channel {
  headers?: object;
  /** What a frame has before and after it on the wire. */
  wrapping: [string, string];
  write(bytes: string | Buffer): void;
  end(): void;
  /** An HTTP status with no frame. */
  refuse(status: number, body: string): void;
  /** Sends on the stream that belongs to no request. */
  push(frame: string): void;
}

type Receive = (text: string, channel: Channel) => Promise<void>;

export function serveStdio(receive: Receive, newline: string): void {
  const write = (bytes: string | Buffer) => void process.stdout.write(bytes);
  const channel: Channel = {
    wrapping: ['', newline],
    write,
    end() {},
    refuse() {},
    push: (frame) => write(frame + newline),
  };
  createInterface({ input: process.stdin }).on('line', (line) => void receive(line, channel));
}

export function serveHttp(receive: Receive, newline: string, sse: boolean): void {
  let push = (_frame: string) => {};
  const server = createServer((request, response) => {
    const refuse = (status: number, body: string) => void response.writeHead(status).end(body);
    if (request.url === '/locked') return refuse(401, '');
    if (request.url !== '/mcp') return refuse(404, 'No such page');
    response.setHeader('Content-Type', sse || request.method === 'GET' ? 'text/event-stream' : 'application/json');
    if (request.method === 'GET') {
      push = (frame) => void response.write(`data: ${frame}\n\n`);
      return response.flushHeaders();
    }
    response.on('close', () => response.writableEnded || console.error('the client closed the stream'));
    const channel: Channel = {
      headers: request.headers,
      wrapping: sse ? [`: hello${newline}event: message${newline}data: `, newline + newline] : ['', ''],
      write: (bytes) => void response.write(bytes),
      end: () => void response.end(),
      refuse,
      push: (frame) => push(frame),
    };
    void readBody(request).then((text) => receive(text, channel));
  });
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`));
}

/** A request from the client, with the ways to answer it. */
export class Request {
  readonly id: string;
  readonly params: JsonObject;
  readonly args: JsonObject;

  constructor(
    readonly text: string,
    message: Extract<Message, { kind: 'request' }>,
    readonly channel: Channel,
    private readonly waiting: Map<string, (answer: string) => void>,
  ) {
    this.id = message.id;
    this.params = message.params;
    this.args = asObject(message.params.arguments);
  }

  send(text: string): void {
    this.channel.write(this.channel.wrapping.join(text));
  }

  /** The last frame, from the text of its members. */
  frame(members: string): void {
    this.send(`{"jsonrpc":"2.0",${members}}`);
    this.channel.end();
  }

  result(result: object | string): void {
    this.frame(`"id":${this.id},"result":${typeof result === 'string' ? result : JSON.stringify(result)}`);
  }

  error(code: number, message: string, data?: object): void {
    this.frame(`"id":${this.id},"error":${JSON.stringify({ code, message, data })}`);
  }

  say(text: string): void {
    this.result({ content: [{ type: 'text', text }] });
  }

  progress(progress: number, message: string): void {
    const params = { progressToken: asObject(this.params._meta).progressToken, progress, message };
    this.send(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/progress', params }));
  }

  /** Pushes a request, and gives the client's reply. It takes the same id, as either side may. */
  ask(request: object): Promise<string> {
    this.channel.push(`{"jsonrpc":"2.0","id":${this.id},${JSON.stringify(request).slice(1)}`);
    return new Promise((resolve) => this.waiting.set(this.id, resolve));
  }
}
