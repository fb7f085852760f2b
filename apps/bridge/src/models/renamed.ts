// MCP allows tool names that providers refuse, such as `weather.get`.
import type { ModelContext, ModelMessage, ProposedCall } from '@wirebench/wire';
import { nameTools } from '../host/names.ts';

/** A server's prompt with names that a provider takes, and the way back for the calls in the reply. */
export function withModelNames<Context extends ModelContext>(context: Context) {
  const called = context.messages.flatMap((message) => (message.role === 'assistant' ? message.calls : []));
  const own = new Set([...context.tools, ...called].map(({ name }) => name));
  const [names] = nameTools([{ label: '', tools: [...own] }], '').names;
  const back = new Map([...own].map((name) => [names?.get(name)?.name, name]));
  const rename = <Item extends { name: string }>(item: Item): Item => ({
    ...item,
    name: names?.get(item.name)?.name ?? item.name,
  });
  const messages = context.messages.map((message): ModelMessage => {
    if (message.role === 'assistant') return { ...message, calls: message.calls.map(rename) };
    return message.role === 'tool' ? rename(message) : message;
  });
  return {
    prompt: { ...context, tools: context.tools.map(rename), messages },
    restore: (call: ProposedCall): ProposedCall => ({ ...call, name: back.get(call.name) ?? call.name }),
  };
}
