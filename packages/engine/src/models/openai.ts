// OpenAI's chat completions, and the ways in which Ollama, llama.cpp and others depart from them.
import {
  asArray,
  asNumber,
  asObject,
  asString,
  type JsonObject,
  type ModelMessage,
  type ModelPart,
  type ProposedCall,
  parseJson,
  textAt,
} from '@wirebench/wire';
import { APIError, OpenAI } from 'openai';
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import { _iterSSEMessages } from 'openai/streaming';
import { type ChatReasoning, gatherReasoning, type HandBack, handBack, noReasoning, textIn } from './chat-reasoning.ts';
import { NOTHING, sendableParts } from './history.ts';
import type { WireFormat } from './prompt.ts';
import { requestJson, unlessEmpty, Verbatim } from './request-json.ts';

const IMAGE_BYTES = 20 * 2 ** 20;
const OPENAI_STOPS = 4;
const STOP_REASONS = new Map([
  ['stop', 'endTurn'],
  ['length', 'maxTokens'],
  ['tool_calls', 'toolUse'],
  ['content_filter', 'refusal'],
]);

const textOf = (parts: ModelPart[]) =>
  parts.map((part) => (part.type === 'text' ? part.text : '[An image, which follows.]')).join('\n\n') || NOTHING;

function userMessage(parts: ModelPart[]) {
  // Many servers of text-only models take no list of parts.
  if (parts.every(({ type }) => type === 'text')) return { role: 'user', content: textOf(parts) };
  const content = parts.map((part) =>
    part.type === 'text'
      ? part
      : { type: 'image_url', image_url: { url: `data:${part.mimeType};base64,${part.base64}` } },
  );
  return { role: 'user', content };
}

function* chatMessages(messages: ModelMessage[], imageBytes: number, reasoningOf: HandBack) {
  // A tool message holds only text, and nothing may come between a turn's results, so their images follow the last.
  let images: ModelPart[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === 'user') yield userMessage(sendableParts(message.parts, imageBytes));
    else if (message.role === 'assistant') {
      const { fields, extras } = reasoningOf(message);
      const calls = message.calls.map(({ id, ...call }, place) => ({
        id,
        type: 'function',
        function: call,
        extra_content: extras[place],
      }));
      yield { role: 'assistant', content: message.text, ...fields, tool_calls: unlessEmpty(calls) };
    } else {
      const parts = sendableParts(message.parts, imageBytes);
      // The format has no flag for a failure.
      yield { role: 'tool', tool_call_id: message.id, content: (message.isError ? 'Error: ' : '') + textOf(parts) };
      const own = parts.filter(({ type }) => type === 'media');
      if (own.length > 0) images = [...images, { type: 'text', text: `From the result of ${message.name}:` }, ...own];
      if (images.length > 0 && messages[index + 1]?.role !== 'tool') yield userMessage(images.splice(0));
    }
  }
}

/** Joins the pieces of calls. Some servers give every call one index, or none, and some give no id. */
function callJoiner(calls: ProposedCall[], { extras }: ChatReasoning) {
  const latest = new Map<unknown, ProposedCall>();
  return (delta: JsonObject, argumentsText: () => string | undefined): void => {
    const { name: given, arguments: piece } = asObject(delta.function);
    const [id, name] = [asString(delta.id) ?? '', asString(given) ?? ''];
    let call = latest.get(delta.index);
    const another = (last: ProposedCall) =>
      name !== '' && last.name !== '' && (id ? id !== last.id : name !== last.name || parseJson(last.arguments));
    if (!call || another(call)) {
      calls.push((call = { id, name, arguments: '' }));
      latest.set(delta.index, call);
    }
    call.id ||= id;
    call.name ||= name;
    call.arguments += asString(piece ?? '') ?? argumentsText() ?? '';
    if (delta.extra_content) extras[calls.indexOf(call)] = delta.extra_content;
  };
}

export const chatCompletions: WireFormat = {
  // A router passes Claude's signatures on to Anthropic, which checks them.
  signsReasoning: ({ model }) => /claude/i.test(model),
  headers: (key): Record<string, string> => (key === undefined ? {} : { Authorization: `Bearer ${key}` }),

  body({ system, messages, tools, maxTokens, temperature, stopSequences, toolChoice }, endpoint, reasoningOf) {
    const { hostname } = new URL(endpoint.url);
    // OpenAI's reasoning models refuse the old name, and Ollama ignores the new one.
    const isOpenAi = /(^|\.)openai(\.azure)?\.com$/.test(hostname);
    const functions = tools.map(({ name, description, inputSchema }) => ({
      type: 'function',
      function: { name, description, parameters: new Verbatim(inputSchema) },
    }));
    return requestJson({
      model: endpoint.model,
      messages: [
        ...(system?.trim() ? [{ role: 'system', content: system }] : []),
        ...chatMessages(
          messages,
          endpoint.textOnly ? 0 : IMAGE_BYTES,
          handBack({ messages, tools }, hostname, reasoningOf),
        ),
      ],
      tools: unlessEmpty(functions),
      tool_choice: tools.length > 0 ? toolChoice : undefined,
      [isOpenAi ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
      temperature,
      stop: unlessEmpty(isOpenAi ? stopSequences?.slice(0, OPENAI_STOPS) : stopSequences),
      stream: true,
      stream_options: { include_usage: true },
    });
  },

  async *stream(client, body, draft) {
    const response = await new OpenAI(client)
      .post('/chat/completions', { body, headers: { 'content-type': 'application/json' }, stream: true })
      .asResponse();
    const reasoning = noReasoning();
    const join = callJoiner(draft.calls, reasoning);
    draft.reasoning = reasoning;
    // The events are read as text, since the library's own reading would round arguments that come as an object.
    for await (const { data } of _iterSSEMessages(response, new AbortController())) {
      if (data.startsWith('[DONE]')) return;
      const { error, model, usage, choices } = JSON.parse(data) as Partial<ChatCompletionChunk & { error: object }>;
      if (error) throw new APIError(undefined, error, undefined, response.headers);
      draft.model ||= asString(model);
      const [input, output] = [asNumber(usage?.prompt_tokens), asNumber(usage?.completion_tokens)];
      if (input !== undefined && output !== undefined) draft.usage = { input, output };
      const delta = asObject(choices?.[0]?.delta);
      const finish = asString(choices?.[0]?.finish_reason);
      if (finish) draft.stopReason = STOP_REASONS.get(finish) ?? finish;
      for (const [index, call] of asArray(delta.tool_calls).entries())
        join(asObject(call), () => textAt(data, ['choices', 0, 'delta', 'tool_calls', index, 'function', 'arguments']));
      gatherReasoning(reasoning, delta);
      yield textIn(delta.content) || (asString(delta.refusal) ?? '');
    }
  },

  errorEvent: (error): unknown => (error instanceof APIError ? error.error : undefined),
};
