// Chat completions have no place for reasoning, so each provider has added its own.
import { asArray, asObject, asString, type JsonObject, type ModelContext, type ModelMessage } from '@wirebench/wire';
import type { ReasoningOf } from './prompt.ts';

/** DeepSeek and llama.cpp use the first, and Ollama the second. */
const FIELDS = ['reasoning_content', 'reasoning'] as const;

const DETAIL_TEXTS = new Map<unknown, string>([
  ['reasoning.text', 'text'],
  ['reasoning.summary', 'summary'],
]);

/** What Gemini takes for the signature of a call that it did not make. */
const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };

export interface ChatReasoning {
  fields: Partial<Record<(typeof FIELDS)[number], string>>;
  /** Each call's `extra_content`, which holds Gemini's thought signature. */
  extras: unknown[];
  /** OpenRouter's `reasoning_details`, which hold the signed or encrypted reasoning of the model behind it. */
  details: JsonObject[];
  /** The text of Mistral's thinking chunks, which come among the content. */
  thinking: string;
}

export const noReasoning = (): ChatReasoning => ({ fields: {}, extras: [], details: [], thinking: '' });

/** The text in a delta's content, which is a string or, at Mistral, a list of chunks. */
export const textIn = (content: unknown): string =>
  asString(content) ??
  asArray(content)
    .map((chunk) => asString(asObject(chunk).text) ?? '')
    .join('');

/** A detail's text comes in pieces, and its signature, which is for the whole, with the last. */
function joinDetail(details: JsonObject[], piece: JsonObject): void {
  const last = details.at(-1);
  const field = DETAIL_TEXTS.get(piece.type);
  const ended = last?.signature && piece.text;
  if (!field || !last || ended || last.type !== piece.type || last.index !== piece.index) {
    details.push(piece);
    return;
  }
  const text = (asString(last[field]) ?? '') + (asString(piece[field]) ?? '');
  Object.assign(last, Object.fromEntries(Object.entries(piece).filter(([, value]) => value)), { [field]: text });
}

export function gatherReasoning(reasoning: ChatReasoning, delta: JsonObject): void {
  const { fields, details } = reasoning;
  for (const piece of asArray(delta.reasoning_details)) joinDetail(details, asObject(piece));
  for (const chunk of asArray(delta.content)) reasoning.thinking += textIn(asObject(chunk).thinking);
  for (const field of FIELDS) {
    const piece = asString(delta[field]);
    if (piece !== undefined) fields[field] = (fields[field] ?? '') + piece;
  }
}

type Turn = Extract<ModelMessage, { role: 'assistant' }>;
/** `fields` are laid over the turn's message, and `extras` go on its calls. */
export type HandBack = (turn: Turn) => { fields: JsonObject; extras: unknown[] };

/** What goes back with each turn of a context, also where a person or another model took it. */
export function handBack({ messages, tools }: ModelContext, host: string, reasoningOf: ReasoningOf): HandBack {
  const keptOf = (turn: Turn) => reasoningOf(turn) as ChatReasoning | undefined;
  const gave = (message: ModelMessage) =>
    message.role === 'assistant' && keptOf(message)?.fields.reasoning_content !== undefined;
  // With tools on offer, DeepSeek wants the field in every turn. Others refuse a field that they never gave.
  const always = tools.length > 0 && (/(^|\.)deepseek\.com$/.test(host) || messages.some(gave));
  const signs = /(^|\.)googleapis\.com$/.test(host);
  return (turn) => {
    const { fields, extras, details, thinking } = keptOf(turn) ?? noReasoning();
    const said = turn.text === '' ? [] : [{ type: 'text', text: turn.text }];
    return {
      fields: {
        ...(turn.calls.length > 0 && fields),
        ...(turn.calls.length > 0 && details.length > 0 && { reasoning_details: details }),
        ...(thinking && { content: [{ type: 'thinking', thinking: [{ type: 'text', text: thinking }] }, ...said] }),
        ...(always && { reasoning_content: fields.reasoning_content ?? '' }),
      },
      extras: signs && extras[0] === undefined ? [UNSIGNED, ...extras.slice(1)] : extras,
    };
  };
}
