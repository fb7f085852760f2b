// Streamable HTTP for a mock: stateless for modern clients, and with sessions for legacy ones.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type Mock, MockError, type MockReply, MockSession } from '@wirebench/engine';
import {
  asObject,
  BoundedMap,
  HEADER_MISMATCH,
  INVALID_REQUEST,
  LIMITS,
  META,
  type Message,
  MODERN_REVISION,
  modernHeaders,
  REVISIONS,
  readMessage,
  sameHeaderValue,
} from '@wirebench/wire';
import { answerInWords, checkCaller } from '../server/guards.ts';

export const MOCK_PATH = '/mcp';
/** Many clients never end their sessions. */
const MOST_SESSIONS = 10_000;

async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  if (Number(request.headers['content-length']) > LIMITS.frameBytes) return undefined;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > LIMITS.frameBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The response becomes an event stream if anything comes before the reply. */
function streamTo(response: ServerResponse, frame: string): void {
  if (!response.headersSent)
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-cache',
      'X-Accel-Buffering': 'no',
    });
  response.write(`data: ${frame}\n\n`);
}

function finish(response: ServerResponse, reply: MockReply | undefined): void {
  if (response.headersSent) {
    if (reply) streamTo(response, reply.text);
    response.end();
  } else if (reply) response.writeHead(reply.status, { 'Content-Type': 'application/json' }).end(reply.text);
  else response.writeHead(202).end();
}

export function createMockServer(mock: Mock, report: (message: string) => void): Server {
  const sessions = new BoundedMap<string, MockSession>(MOST_SESSIONS);

  function headerProblem({ headers }: IncomingMessage, text: string, message: Message): string | undefined {
    const due = modernHeaders(MODERN_REVISION, text, message, (name) =>
      mock.requests.catalog.definition('tools', name),
    );
    const [name] =
      due.find(([each, value]) => {
        const sent = headers[each.toLowerCase()];
        return typeof sent !== 'string' || !sameHeaderValue(sent, value);
      }) ?? [];
    return name && `the ${name} header is missing, or disagrees with the body.`;
  }

  /** Throws a `MockError` if the headers rule the request out. */
  function sessionFor(request: IncomingMessage, response: ServerResponse, text: string, message: Message): MockSession {
    const { 'mcp-session-id': id, 'mcp-protocol-version': revision } = request.headers;
    const fresh = new MockSession(mock, report);
    if (message.kind === 'request' && META.revision in asObject(message.params._meta)) {
      const problem = headerProblem(request, text, message);
      if (problem) throw new MockError(HEADER_MISMATCH, problem, undefined, 400);
    } else if (message.kind === 'request' && message.method === 'initialize') {
      const made = randomUUID();
      response.setHeader('Mcp-Session-Id', made);
      sessions.set(made, fresh);
    } else if (id !== undefined) {
      const session = sessions.get(String(id));
      if (!session) throw new MockError(-32001, 'the session has ended. Initialize again.', undefined, 404);
      if (revision !== undefined && !REVISIONS.includes(String(revision)))
        throw new MockError(
          INVALID_REQUEST,
          'the MCP-Protocol-Version header names no known revision.',
          undefined,
          400,
        );
      return session;
    }
    return fresh;
  }

  async function post(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const text = await bodyOf(request);
    if (text === undefined)
      return answerInWords(response.setHeader('Connection', 'close'), 413, 'The frame is past the limit of 256 MiB.');
    const message = readMessage(text);
    const left = new AbortController();
    response.once('close', () => left.abort());
    try {
      const channel = { send: (frame: string) => streamTo(response, frame), signal: left.signal };
      finish(response, await sessionFor(request, response, text, message).receive(text, channel, message));
    } catch (error) {
      if (!(error instanceof MockError)) throw error;
      report(error.message);
      finish(response, {
        text: error.frame(message.kind === 'request' ? message.id : 'null'),
        status: error.status ?? 400,
      });
    }
  }

  return createServer((request, response) => {
    const refused = checkCaller(request);
    if (refused) return answerInWords(response, refused.status, refused.message);
    if (request.url?.replace(/\/?(\?.*)?$/, '') !== MOCK_PATH)
      return answerInWords(response, 404, `The MCP endpoint is ${MOCK_PATH}.`);
    if (request.method === 'POST') return void post(request, response).catch(() => response.destroy());
    const id = request.headers['mcp-session-id'];
    if (request.method !== 'DELETE' || typeof id !== 'string')
      return answerInWords(
        response.setHeader('Allow', 'POST, DELETE'),
        405,
        'A mock sends nothing unasked. POST a request.',
      );
    sessions.get(id)?.close();
    response.writeHead(sessions.delete(id) ? 200 : 404).end();
  });
}
