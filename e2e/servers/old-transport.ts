// Serves a stdio server, named by the arguments, over HTTP+SSE. Its bytes pass as they come, and its death cuts the stream.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createServer } from 'node:http';
import type { Readable, Writable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { onLoopback } from '../support/loopback.ts';

async function* asEvents(stdout: Readable) {
  yield 'event: endpoint\ndata: /messages\n\n';
  let between = true;
  for await (const chunk of stdout.setEncoding('latin1') as AsyncIterable<string>) {
    yield Buffer.from(
      (between ? 'data: ' : '') + chunk.replace(/\n(?!$)/g, '\n\ndata: ').replace(/\n$/, '\n\n'),
      'latin1',
    );
    between = chunk.endsWith('\n');
  }
  throw new Error('The server has died.');
}

let child: ChildProcessByStdio<Writable, Readable, null> | undefined;

const server = createServer((request, response) => {
  if (request.method === 'GET') {
    const own = (child = spawn(process.execPath, process.argv.slice(2), { stdio: ['pipe', 'pipe', 'ignore'] }));
    own.stdin.on('error', () => {});
    response.on('close', () => own.kill()).writeHead(200, { 'Content-Type': 'text/event-stream' });
    pipeline(asEvents(own.stdout), response).catch(() => {});
  } else if (request.url === '/messages')
    void readAll(request).then((frame) => {
      child?.stdin.write(`${frame}\n`);
      response.writeHead(202).end();
    });
  else response.writeHead(405).end();
});
console.log(`${await onLoopback(server)}/sse`);
