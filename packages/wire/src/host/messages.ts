import { objectText } from '../json/edit.ts';
import type { ModelContext, ModelMessage, ModelPart, ModelTool } from './context.ts';
import { type Entry, isAttached } from './conversation.ts';

/** The messages that a model is given for these entries. */
export function messagesOf(entries: Entry[]): ModelMessage[] {
  const messages: ModelMessage[] = [];
  let turn: Extract<ModelMessage, { role: 'assistant' }> | undefined;
  function add(part: ModelPart, byModel = false): void {
    const last = messages.at(-1);
    if (byModel && part.type === 'text') messages.push({ role: 'assistant', text: part.text, calls: [] });
    else if (last?.role === 'user') last.parts.push(part);
    else messages.push({ role: 'user', parts: [part] });
  }
  for (const entry of entries) {
    if (entry.kind === 'person') add({ type: 'text', text: entry.text });
    else if (entry.kind === 'model') {
      if (entry.unfinished === 'failed' || entry.unfinished === 'streaming') continue;
      messages.push((turn = { role: 'assistant', text: entry.text, calls: [] }));
    } else if (entry.kind === 'call') {
      const { id = '', name, given } = entry;
      turn?.calls.push({ id, name, arguments: entry.arguments ?? '' });
      if (given) messages.push({ role: 'tool', id, name, parts: given.parts, isError: given.isError });
    } else if (isAttached(entry)) for (const { byModel, ...part } of entry.given?.parts ?? []) add(part, byModel);
  }
  // Providers refuse a message with nothing in it.
  return messages.filter((each) => each.role !== 'assistant' || each.text !== '' || each.calls.length > 0);
}

export const textOfParts = (parts: ModelPart[]): string =>
  parts.map((part) => (part.type === 'text' ? part.text : `[${part.mimeType}]`)).join('\n\n');

const toolJson = ({ name, description, inputSchema }: ModelTool): string =>
  objectText([
    ['name', JSON.stringify(name)],
    ['description', description === undefined ? undefined : JSON.stringify(description)],
    ['inputSchema', inputSchema],
  ]);

/** A context as JSON text, with each schema as its server wrote it. */
export const contextJson = ({ system, tools, messages }: ModelContext): string =>
  objectText([
    ['system', system === undefined ? undefined : JSON.stringify(system)],
    ['tools', `[${tools.map(toolJson).join(',')}]`],
    ['messages', JSON.stringify(messages)],
  ]);
