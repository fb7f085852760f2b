import { SOCKET_PROTOCOL, type ToBridge, type ToPage } from '@wirebench/wire';
import type { Dial } from './dial.ts';
import { readEvent } from './readEvent.ts';
import type { Source, SourceListener } from './source.ts';

const TOKEN_KEY = 'wirebench.token';
const RETRY_MS = 1000;
const UNSENT = 'The page has lost its connection to Wirebench, so nothing was sent.';
const UNANSWERED =
  'The page lost its connection to Wirebench before the answer came. What you asked may have been done, so it is not sent again.';

/** Moves the launch link's token out of the address bar. Storage is per origin, port included; cookies are not. */
function keepToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token || !/^[\w-]+$/.test(token)) return;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname + location.search);
}

const token = () => localStorage.getItem(TOKEN_KEY) ?? 'none';

/** With a body, a POST. */
const request = (path: string, body?: Blob) =>
  fetch(`/api/${path}`, { headers: { authorization: `Bearer ${token()}` }, ...(body && { method: 'POST', body }) });

const json = (value: object) => new Blob([JSON.stringify(value)], { type: 'application/json' });

async function get(path: string, body?: Blob): Promise<Response> {
  const response = await request(path, body);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function bridgeSource(dial: Dial): Source {
  const pending = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  let sendText: ((text: string) => void) | undefined;
  let lastId = 0;
  const send = (message: ToBridge) => sendText?.(JSON.stringify(message));

  function receive(message: ToPage, listener: SourceListener): void {
    if (message.type === 'state') return void listener.state(message.servers).then(() => send({ type: 'ack' }));
    if (message.type === 'done') pending.get(message.id)?.resolve(message.output);
    else pending.get(message.id)?.reject(new Error(message.message));
    pending.delete(message.id);
  }

  function lose(listener: SourceListener): void {
    sendText = undefined;
    for (const asked of pending.values()) asked.reject(new Error(UNANSWERED));
    pending.clear();
    // A browser does not say why a socket was refused; a plain request does.
    const status = request('ping').then(
      ({ status }) => status,
      () => 0,
    );
    // The next try waits for the answer, which must not come after that socket has opened.
    void status.then((code) => {
      listener.link(code === 401 ? 'refused' : 'lost');
      setTimeout(() => connect(listener), RETRY_MS);
    });
  }

  function connect(listener: SourceListener): void {
    const next = dial(`ws://${location.host}/api/socket`, [SOCKET_PROTOCOL, token()], (event) => {
      if (event.type === 'message') return receive(JSON.parse(event.text) as ToPage, listener);
      if (event.type === 'close') return lose(listener);
      sendText = next;
      listener.link('open');
    });
  }

  keepToken();
  addEventListener('hashchange', keepToken);
  return {
    offline: false,
    subscribe: connect,
    ask: (name, input) =>
      new Promise((resolve, reject) => {
        if (!sendText) throw new Error(UNSENT);
        pending.set(++lastId, { resolve, reject });
        send({ type: 'ask', id: lastId, name, input });
      }),
    event: async (server, seq) => readEvent(await get(`servers/${server}/events/${seq}`)),
    exported: async (server, wanted) => (await get(`servers/${server}/export`, json(wanted))).blob(),
    imported: async (file) => (await get(`recordings/${encodeURIComponent(file.name)}`, file)).text(),
  };
}
