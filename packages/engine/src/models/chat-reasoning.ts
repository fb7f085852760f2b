// Chat completions have no place for reasoning, so each provider has added its own.
import { asString, type JsonObject, type ModelContext, type ModelMessage } from '@wirebench/wire';
import type { ReasoningOf } from './prompt.ts';

/** DeepSeek and llama.cpp use the first, and Ollama the second. */
const FIELDS = ['reasoning_content', 'reasoning'] as const;

/** What Gemini takes for the signature of a call that it did not make. */
const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };

export interface ChatReasoning {
  fields: Partial<Record<(typeof FIELDS)[number], string>>;
  /** Each call's `extra_content`, which holds Gemini's thought signature. */
  extras: unknown[];
}

export function gatherReasoning({ fields }: ChatReasoning, delta: JsonObject): void {
  for (const field of FIELDS) {
    const piece = asString(delta[field]);
    if (piece !== undefined) fields[field] = (fields[field] ?? '') + piece;
  }
}

type Turn = Extract<ModelMessage, { role: 'assistant' }>;
export type HandBack = (turn: Turn) => ChatReasoning;

/** What goes back with each turn of a context, also where a person or another model took it. */
export function handBack({ messages, tools }: ModelContext, host: string, reasoningOf: ReasoningOf): HandBack {
  const keptOf = (turn: Turn) => reasoningOf(turn) as ChatReasoning | undefined;
  const gave = (message: ModelMessage) =>
    message.role === 'assistant' && keptOf(message)?.fields.reasoning_content !== undefined;
  // With tools on offer, DeepSeek wants the field in every turn. Others refuse a field that they never gave.
  const always = tools.length > 0 && (/(^|\.)deepseek\.com$/.test(host) || messages.some(gave));
  const signs = /(^|\.)googleapis\.com$/.test(host);
  return (turn) => {
    const { fields = {}, extras = [] } = keptOf(turn) ?? {};
    return {
      fields: {
        ...(turn.calls.length > 0 && fields),
        ...(always && { reasoning_content: fields.reasoning_content ?? '' }),
      },
      extras: signs && extras[0] === undefined ? [UNSIGNED, ...extras.slice(1)] : extras,
    };
  };
}
