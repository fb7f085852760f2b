// One request to a model, from the prompt to the reply or the reason why there is none. It is never sent twice.
import { LONGEST_TIMER_MS, messageOf, type Provider, type SampledReply } from '@wirebench/wire';
import type { TurnOptions } from '../host/model.ts';
import { Refusal } from '../refusal.ts';
import type { EndpointModel } from './endpoint-model.ts';
import { explain, type Failure } from './failures.ts';
import { CallIds, soundHistory } from './history.ts';
import { KeyFilter } from './key-filter.ts';
import { Post } from './post.ts';
import type { Draft, Prompt, WireFormat } from './prompt.ts';
import { recallReasoning } from './reasoning.ts';

const FORMATS: Record<Provider, () => Promise<WireFormat>> = {
  openai: async () => (await import('./openai.ts')).chatCompletions,
  anthropic: async () => (await import('./anthropic.ts')).messages,
};

export async function takeTurn(model: EndpointModel, prompt: Prompt, options: TurnOptions): Promise<SampledReply> {
  const { provider, endpoint } = model;
  const { signal } = options;
  const key = model.key();
  const format = await FORMATS[provider]();
  const ids = new CallIds();
  const messages = soundHistory(prompt.messages, ids);
  const limits = [prompt.maxTokens, endpoint.maxTokens].filter((limit) => limit !== undefined);
  const maxTokens = limits.length > 0 ? Math.min(...limits) : undefined;
  const reasoning = recallReasoning(model.reasoning, { ...prompt, messages }, format.signsReasoning(endpoint));
  const body = format.body({ ...prompt, messages, maxTokens }, endpoint, reasoning.of);

  const post = new Post(format.headers(key), signal, model.silenceMs);
  const filter = new KeyFilter(key);
  const draft: Draft = { calls: [] };
  let text = '';
  let thrown: Failure | undefined;
  const say = (piece: string) => {
    text += piece;
    if (piece !== '') options.onText(piece);
  };
  // The library never holds the key. It is given a stand-in, or it would look for one in the environment and on disk.
  const client = { baseURL: endpoint.url, apiKey: 'unused', fetch: post.fetch, timeout: LONGEST_TIMER_MS };
  try {
    for await (const piece of format.stream({ ...client, maxRetries: 0, logLevel: 'off' }, body, draft)) {
      signal.throwIfAborted();
      say(filter.piece(piece));
    }
  } catch (error) {
    const event = format.errorEvent(error);
    // The parser's own message quotes the start of the text, which may be part of a key.
    const detail = error instanceof SyntaxError ? 'an event is not JSON' : messageOf(error);
    thrown = event === undefined ? (post.failure ?? { kind: 'garbled', detail }) : { kind: 'event', body: event };
  } finally {
    post.close();
  }
  signal.throwIfAborted();
  say(filter.rest());

  const { stopReason, usage } = draft;
  if (thrown || stopReason === undefined || (stopReason === 'refusal' && text === '')) {
    const failure = thrown ?? (stopReason ? { kind: 'declined' } : (post.failure ?? { kind: 'unfinished' }));
    const hide = (said: string) => filter.complaint(said);
    throw new Refusal(explain(failure, { provider, endpoint, prompt, keyed: key !== undefined, hide }));
  }
  const cut = stopReason === 'maxTokens' || stopReason === 'model_context_window_exceeded' || undefined;
  const calls = draft.calls.map((call) => ({
    id: ids.claim(filter.whole(call.id)),
    name: filter.whole(call.name),
    // A call with no arguments comes with no text at all.
    arguments: filter.whole(call.arguments) || (cut ? '' : '{}'),
  }));
  reasoning.keep({ text, calls }, draft.reasoning);
  return {
    text,
    calls,
    usage,
    cut,
    model: filter.whole(draft.model || endpoint.model),
    // Some local servers say "stop" after a call too.
    stopReason: calls.length > 0 && stopReason === 'endTurn' ? 'toolUse' : filter.whole(stopReason),
  };
}
