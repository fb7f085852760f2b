// A model's reasoning is not shown, but some providers want it back with the turn that it led to.
import { createHash } from 'node:crypto';
import type { ModelContext } from '@wirebench/wire';
import type { Reasoning, ReasoningOf } from './prompt.ts';

type Turn = Parameters<ReasoningOf>[0];

/** A turn goes by the id of its first call, or else by its text. */
const nameOf = ({ calls, text }: Turn) => calls[0]?.id ?? createHash('sha256').update(text).digest('hex');

/**
 * Finds the reasoning of the context's turns in `kept`. `signed` reasoning is refused once anything before it has
 * changed, the tools included, so it is found only behind the same context.
 */
export function recallReasoning(kept: Map<string, Reasoning>, context: ModelContext, signed: boolean) {
  const before = createHash('sha256');
  const pass = (part: unknown) => signed && before.update(JSON.stringify(part));
  const place = (turn: Turn) => `${before.copy().digest('hex')} ${nameOf(turn)}`;
  const found = new Map<Turn, Reasoning>();
  pass([context.system, context.tools]);
  for (const message of context.messages) {
    const reasoning = message.role === 'assistant' ? kept.get(place(message)) : undefined;
    if (message.role === 'assistant' && reasoning) found.set(message, reasoning);
    pass([message, reasoning]);
  }
  return {
    of: (turn: Turn) => found.get(turn),
    /** Keeps the reasoning of the turn that follows the context. */
    keep(turn: Turn, reasoning: Reasoning | undefined) {
      if (reasoning) kept.set(place(turn), reasoning);
      else kept.delete(place(turn));
    },
  };
}
