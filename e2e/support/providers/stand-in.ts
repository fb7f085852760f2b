// A model provider on loopback. It speaks the real wire format, refuses what the real one refuses, and replies as told.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { asObject, type JsonObject, type ModelChoiceInput, type Provider, parseJson } from '@wirebench/wire';
import { onLoopback } from '../loopback.ts';
import { anthropic } from './anthropic.ts';
import { type Dialect, MODEL, type Misfortune, type Rejection, type Reply } from './dialect.ts';
import { openAi } from './openai.ts';

export interface Script extends Reply {
  /** After the text, the stream stays open until the client leaves. */
  hold?: true;
  /** After the text, the stream ends in an error event, ends too soon, or loses its connection. */
  fail?: 'event' | 'early' | 'cut';
  refuse?: Misfortune;
  /** Answers in a way of its own. */
  respond?: (response: ServerResponse) => void;
}

interface Received {
  at: number;
  text: string;
  body: JsonObject;
  headers: IncomingHttpHeaders;
  closed: Promise<unknown>;
}

/** `local` is an OpenAI-compatible server like Ollama, which wants no key. */
const DIALECTS = { openai: openAi(false), local: openAi(true), anthropic };
export type Kind = keyof typeof DIALECTS;

const KEY = 'sk-test-Zq81xWv04LmT7bNd52Hy';

function refuse(response: ServerResponse, { status, headers, body }: Rejection): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

function play(dialect: Dialect, script: Script, request: JsonObject, response: ServerResponse): void {
  if (script.respond) return script.respond(response);
  if (script.refuse) return refuse(response, dialect.misfortunes[script.refuse]);
  const { opening, closing } = dialect.events(script, request);
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  for (const event of opening) response.write(event);
  if (script.fail === 'cut') response.write(closing[0]?.slice(0, 40), () => response.destroy());
  else if (script.fail) response.end(script.fail === 'event' ? dialect.errorEvent : '');
  else if (!script.hold) response.end(closing.join(''));
}

export async function standIn(kind: Kind) {
  const dialect = DIALECTS[kind];
  const scripts: Script[] = [];
  const requests: Received[] = [];
  const server = createServer((request, response) => {
    void readText(request).then((text) => {
      const { headers, method, url = '' } = request;
      const body = asObject(parseJson(text));
      requests.push({ at: Date.now(), text, body, headers, closed: once(response, 'close') });
      // As a proxy, it is given the whole URL.
      if (method !== 'POST' || new URL(url, 'http://localhost').pathname !== dialect.path)
        return void response.writeHead(404, { 'content-type': 'text/plain' }).end('404 page not found');
      const rejection = dialect.check(body, headers, KEY);
      if (rejection) refuse(response, rejection);
      else play(dialect, scripts.shift() ?? { text: 'The stand-in has no reply left.' }, body, response);
    });
  });
  const url = (await onLoopback(server)) + dialect.base;
  const provider: Provider = kind === 'anthropic' ? kind : 'openai';
  const endpoint = { url, model: MODEL, key: { from: 'typed', value: KEY } } as const;
  return {
    provider,
    url,
    key: KEY,
    requests,
    choice: { provider, endpoint } satisfies ModelChoiceInput,
    /** Queues one reply for each coming request that is not refused. */
    will: (...more: Script[]) => void scripts.push(...more),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export type StandIn = Awaited<ReturnType<typeof standIn>>;
