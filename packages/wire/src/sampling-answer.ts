// The result of `sampling/createMessage`, whether a model or the person wrote it.
import type { ProposedCall } from './host/context.ts';
import { objectText, oneLineJson } from './json/edit.ts';
import { itemTexts, textAt } from './json/spans.ts';
import { asObject, asString, isObject, parseJson } from './json/values.ts';

export interface SamplingReply {
  text: string;
  calls?: ProposedCall[];
  model?: string;
  stopReason?: string;
}

/** The text of each item of the list under `key`. A message's content may also be one block on its own. */
export function itemsAt(text: string, key: string): string[] {
  const value = textAt(text, [key]);
  return value === undefined || value === 'null' ? [] : itemTexts(value);
}

/** The call in a `tool_use` block. */
export function toolUseIn(block: string): ProposedCall {
  const { id, name } = asObject(parseJson(block));
  return { id: asString(id) ?? '', name: asString(name) ?? '', arguments: textAt(block, ['input']) ?? '{}' };
}

export const hasObjectArguments = (call: ProposedCall): boolean => isObject(parseJson(call.arguments));

const toolUse = (call: ProposedCall) =>
  objectText([
    ['type', '"tool_use"'],
    ['id', JSON.stringify(call.id)],
    ['name', JSON.stringify(call.name)],
    ['input', hasObjectArguments(call) ? oneLineJson(call.arguments.trim()) : JSON.stringify(call.arguments)],
  ]);

/** Content is a list only where there are calls, since revisions without them have no lists. */
export function samplingAnswer(reply: string | SamplingReply): string {
  const { text, calls = [], model, stopReason = 'endTurn' } = typeof reply === 'string' ? { text: reply } : reply;
  const said = JSON.stringify({ type: 'text', text });
  const blocks = [...(text === '' ? [] : [said]), ...calls.map(toolUse)];
  // The person may have added a call, or removed the last.
  const ending = calls.length > 0 ? 'toolUse' : 'endTurn';
  return objectText([
    ['role', '"assistant"'],
    ['content', calls.length > 0 ? `[${blocks.join(',')}]` : said],
    ['model', JSON.stringify(model ?? 'wirebench-person')],
    ['stopReason', JSON.stringify(stopReason === 'endTurn' || stopReason === 'toolUse' ? ending : stopReason)],
  ]);
}

/** The words and calls of an earlier answer, if it has any. */
export function samplingReplyIn(answer: string): { text: string; calls: ProposedCall[] } | undefined {
  const blocks = itemsAt(answer, 'content');
  const texts = blocks.flatMap((block) => asString(parseJson(textAt(block, ['text']))) ?? []);
  const calls = blocks.filter((block) => textAt(block, ['type']) === '"tool_use"').map(toolUseIn);
  return texts.length + calls.length > 0 ? { text: texts.join('\n\n'), calls } : undefined;
}
