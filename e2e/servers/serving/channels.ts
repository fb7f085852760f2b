import { createServer } from 'node:http';
import { text as readBody } from 'node:stream/consumers';
import { onLoopback } from '../../support/loopback.ts';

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

export type Receive = (text: string, channel: Channel) => unknown;

/** `readline` would, since Node 24, also end a line at U+2028. */
export function onStdinLine(take: (line: string) => void): void {
  let rest = '';
  process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
    const [first, ...more] = chunk.split('\n');
    const lines = [rest + first, ...more];
    rest = lines.pop() ?? '';
    for (const line of lines) take(line);
  });
}

export function serveStdio(receive: Receive, newline = '\n'): void {
  const write = (bytes: string | Buffer) => void process.stdout.write(bytes);
  const channel: Channel = {
    wrapping: ['', newline],
    write,
    end() {},
    refuse() {},
    push: (frame) => write(frame + newline),
  };
  onStdinLine((line) => void receive(line, channel));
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
  void onLoopback(server).then((origin) => console.log(`${origin}/mcp`));
}
