// A model's reasoning is not shown, but some providers want it back with the results of the calls that it led to.
import { createHash } from 'node:crypto';
import type { ModelContext } from '@wirebench/wire';
import type { Reasoning } from './prompt.ts';

const TURNS_KEPT = 200;

/**
 * Finds the reasoning of the context's turns in `kept`, by the id of each turn's first call. `signed` reasoning is
 * refused once anything before it has changed, the tools included, so it is found only behind the same context.
 */
export function recallReasoning(kept: Map<string, Reasoning>, context: ModelContext, signed: boolean) {
  const before = createHash('sha256');
  const pass = (part: unknown) => signed && before.update(JSON.stringify(part));
  const place = (call: string) => `${before.copy().digest('hex')} ${call}`;
  const found = new Map<string, Reasoning>();
  pass([context.system, context.tools]);
  for (const message of context.messages) {
    const call = message.role === 'assistant' ? message.calls[0]?.id : undefined;
    const reasoning = call === undefined ? undefined : kept.get(place(call));
    if (call !== undefined && reasoning) found.set(call, reasoning);
    pass([message, reasoning]);
  }
  return {
    of: (call: string) => found.get(call),
    /** Keeps the reasoning of the turn that follows the context. */
    keep(call: string, reasoning: Reasoning | undefined) {
      kept.delete(place(call));
      if (reasoning) kept.set(place(call), reasoning);
      for (const old of [...kept.keys()].slice(0, -TURNS_KEPT)) kept.delete(old);
    },
  };
}
