// Anthropic's Messages API.
import { APIError, BaseAnthropic } from '@anthropic-ai/sdk';
import type { Stream } from '@anthropic-ai/sdk/core/streaming';
import type {
  MessageDeltaUsage,
  RawMessageStreamEvent,
  RedactedThinkingBlock,
  ThinkingBlock,
} from '@anthropic-ai/sdk/resources/messages';
import {
  ANTHROPIC_REPLY_TOKENS,
  asArray,
  asNumber,
  asString,
  type ModelMessage,
  type ModelPart,
  type ProposedCall,
} from '@wirebench/wire';
import { NOTHING, sendableParts } from './history.ts';
import type { Draft, ReasoningOf, WireFormat } from './prompt.ts';
import { requestJson, unlessEmpty, Verbatim } from './request-json.ts';

/** The one that the library sends. Its requests have no temperature. */
const API_VERSION = '2026-10-21';
const IMAGE_BYTES = 5 * 2 ** 20;
const STOP_REASONS = new Map([
  ['end_turn', 'endTurn'],
  ['max_tokens', 'maxTokens'],
  ['stop_sequence', 'stopSequence'],
  ['tool_use', 'toolUse'],
]);

function blocksOf(parts: ModelPart[], imageBytes: number): object[] {
  const blocks = sendableParts(parts, imageBytes).map((part) =>
    part.type === 'text'
      ? part
      : { type: 'image', source: { type: 'base64', media_type: part.mimeType, data: part.base64 } },
  );
  return unlessEmpty(blocks) ?? [{ type: 'text', text: NOTHING }];
}

/** A turn's results, and what the person adds after them, make one user message. */
function turnsOf(messages: ModelMessage[], imageBytes: number, reasoningOf: ReasoningOf) {
  const turns: { role: 'user' | 'assistant'; content: unknown[] }[] = [];
  const add = (role: 'user' | 'assistant', content: unknown[]) => {
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else turns.push({ role, content });
  };
  for (const [index, message] of messages.entries()) {
    if (message.role === 'user') add('user', blocksOf(message.parts, imageBytes));
    else if (message.role === 'tool') {
      const content = blocksOf(message.parts, imageBytes);
      add('user', [{ type: 'tool_result', tool_use_id: message.id, content, is_error: message.isError || undefined }]);
    } else {
      const { calls } = message;
      // A last message of the assistant's is continued, and may not end in a space.
      const text = index === messages.length - 1 ? message.text.trimEnd() : message.text;
      add('assistant', [
        ...asArray(calls[0] && reasoningOf(message)),
        ...sendableParts([{ type: 'text', text }], 0),
        ...calls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input: new Verbatim(input) })),
      ]);
    }
  }
  return turns;
}

/** The counts are running totals. Tokens that the cache took or gave are counted apart from the other input. */
function usageCounter(draft: Draft): (usage: Partial<MessageDeltaUsage> | undefined) => void {
  const counts = { input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 0 };
  return (usage) => {
    if (!usage) return;
    for (const name of Object.keys(counts) as (keyof typeof counts)[])
      counts[name] = asNumber(usage[name]) ?? counts[name];
    const input = counts.input_tokens + counts.cache_creation_input_tokens + counts.cache_read_input_tokens;
    draft.usage = { input, output: counts.output_tokens };
  };
}

export const messages: WireFormat = {
  signsReasoning: () => true,
  headers: (key) => ({ 'anthropic-version': API_VERSION, ...(key !== undefined && { 'x-api-key': key }) }),

  body: ({ system, messages, tools, maxTokens, stopSequences, toolChoice }, endpoint, reasoningOf) =>
    requestJson({
      model: endpoint.model,
      max_tokens: maxTokens ?? ANTHROPIC_REPLY_TOKENS,
      system: system?.trim() ? system : undefined,
      messages: turnsOf(messages, endpoint.textOnly ? 0 : IMAGE_BYTES, reasoningOf),
      tools: unlessEmpty(
        tools.map(({ name, description, inputSchema }) => ({
          name,
          description,
          input_schema: new Verbatim(inputSchema),
        })),
      ),
      tool_choice:
        toolChoice && tools.length > 0 ? { type: toolChoice === 'required' ? 'any' : toolChoice } : undefined,
      stop_sequences: unlessEmpty(stopSequences),
      stream: true,
    }),

  async *stream(client, body, draft) {
    const anthropic = new BaseAnthropic({ ...client, streamIdleTimeout: null });
    const events = await anthropic.post<Stream<RawMessageStreamEvent>>('/v1/messages', {
      body,
      headers: { 'content-type': 'application/json' },
      stream: true,
    });
    const count = usageCounter(draft);
    const calls = new Map<number, ProposedCall>();
    const thoughts = new Map<number, ThinkingBlock | RedactedThinkingBlock>();
    for await (const event of events) {
      if (event.type === 'message_start') {
        draft.model = asString(event.message.model);
        count(event.message.usage);
      } else if (event.type === 'message_delta') {
        const reason = asString(event.delta.stop_reason);
        if (reason) draft.stopReason = STOP_REASONS.get(reason) ?? reason;
        count(event.usage);
      } else if (event.type === 'content_block_start') {
        const { index, content_block: block } = event;
        if (block.type === 'text') yield asString(block.text) ?? '';
        else if (block.type === 'tool_use')
          calls.set(index, { id: asString(block.id) ?? '', name: asString(block.name) ?? '', arguments: '' });
        else if (block.type === 'thinking' || block.type === 'redacted_thinking') thoughts.set(index, block);
      } else if (event.type === 'content_block_delta') {
        const { index, delta } = event;
        const [call, thought] = [calls.get(index), thoughts.get(index)];
        if (delta.type === 'text_delta') yield asString(delta.text) ?? '';
        else if (delta.type === 'input_json_delta' && call) call.arguments += delta.partial_json;
        else if (delta.type === 'thinking_delta' && thought?.type === 'thinking') thought.thinking += delta.thinking;
        else if (delta.type === 'signature_delta' && thought?.type === 'thinking') thought.signature = delta.signature;
      }
    }
    draft.calls = [...calls.values()];
    draft.reasoning = unlessEmpty([...thoughts.values()]);
  },

  errorEvent: (error): unknown => (error instanceof APIError ? error.error : undefined),
};
