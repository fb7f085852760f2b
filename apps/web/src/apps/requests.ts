// The host's answers to what an app asks for.
import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { APP_LIMITS, asObject, METHOD_NOT_FOUND, messageOf, parseJson, RELAYED_METHODS, webUrl } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import type { Channel, Recorded } from './channel.ts';
import { type AppStore, isOutOfSight } from './state.ts';

const MESSAGES_SHOWN = 20;

/** The code that the specification leaves to hosts. The words keep it from passing for the server's error. */
const refusal = (why: string, code = -32000) => Object.assign(new Error(`Wirebench: ${why}`), { code });

interface Run {
  server: string;
  run: number;
  state: AppStore;
  channel: Channel;
}

async function relay({ server, run, state }: Run, request: Recorded, signal: AbortSignal) {
  const refused = (error: unknown) => Promise.reject(refusal(messageOf(error)));
  const start = (agreed: boolean) => ask(server, 'appRequest', { run, asked: request.seq, agreed }).catch(refused);
  let started = await start(false);
  if (started === 'destructive' && (await state.agrees({ kind: 'tool', request }, signal))) started = await start(true);
  if (started === 'destructive') throw refusal('The user declined the call of a destructive tool.');
  const call = started;
  // Closing the app aborts its requests too, but a call that has left is let finish.
  const cancel = () => state.get().phase !== 'stopped' && void ask(server, 'cancel', { call }).catch(() => {});
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  const outcome = await state.during(call, ask(server, 'appOutcome', { call }).catch(refused));
  if ('result' in outcome) return asObject(parseJson(outcome.result));
  if ('failure' in outcome) throw refusal(outcome.failure.message);
  throw Object.assign(new Error(), asObject(parseJson(outcome.error)));
}

export function answerRequests(bridge: AppBridge, app: Run): void {
  const { state, channel } = app;
  let waiting = 0;

  async function counted<Result>(work: () => Promise<Result>): Promise<Result> {
    if (waiting >= APP_LIMITS.waiting) throw refusal(`The app is at the limit of ${APP_LIMITS.waiting} open requests.`);
    waiting++;
    return work().finally(() => waiting--);
  }

  // As the fallback it gets the request unparsed, so the server is the one to judge it.
  bridge.fallbackRequestHandler = async ({ method }, { mcpReq }) => {
    if (!RELAYED_METHODS.includes(method)) throw refusal(`Method not found: ${method}`, METHOD_NOT_FOUND);
    const request = channel.current;
    return counted(async () => relay(app, await request, mcpReq.signal));
  };

  bridge.onopenlink = async (params, { mcpReq }) => {
    const url = webUrl(params.url);
    if (!url) throw refusal('Only an http or https URL can be opened.');
    if (!(await counted(() => state.agrees({ kind: 'link', url }, mcpReq.signal))))
      throw refusal('The user declined to open the link.');
    window.open(url, '_blank', 'noopener,noreferrer');
    return {};
  };

  bridge.onrequestdisplaymode = async ({ mode }, { mcpReq }) => {
    const possible = state.get().modes.includes(mode) && mode !== state.get().mode;
    // Full screen covers the traffic.
    if (possible && (mode !== 'fullscreen' || (await counted(() => state.agrees({ kind: mode }, mcpReq.signal)))))
      state.change(() => ({ mode }));
    return { mode: isOutOfSight(state.get()) ? 'fullscreen' : state.get().mode };
  };

  bridge.onmessage = async () => {
    const message = await channel.current;
    state.change(({ messages }) => ({ messages: [...messages, message].slice(-MESSAGES_SHOWN) }));
    return {};
  };

  bridge.onupdatemodelcontext = async () => {
    const context = await channel.current;
    state.change(() => ({ context }));
    return {};
  };
}
