// Reads the params of `sampling/createMessage` as a prompt.
import {
  asArray,
  asNumber,
  asObject,
  asString,
  itemsAt,
  type JsonObject,
  type ModelMessage,
  type ModelPart,
  type ModelTool,
  type ProposedCall,
  parseJson,
  textAt,
  toolUseIn,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import type { Prompt } from './prompt.ts';

const unsendable = (why: string) =>
  new Refusal(`Nothing was sent to the model: ${why}. Mend the server’s request, or write the reply yourself.`);

function partOf(block: JsonObject): ModelPart {
  const { text, data, blob, mimeType } = block.type === 'resource' ? asObject(block.resource) : block;
  const base64 = asString(data ?? blob);
  if (base64 === undefined) return { type: 'text', text: asString(text) ?? JSON.stringify(block) };
  return { type: 'media', mimeType: asString(mimeType) ?? 'application/octet-stream', base64 };
}

function resultParts(text: string, { content }: JsonObject): ModelPart[] {
  const parts = asArray(content).map((block) => partOf(asObject(block)));
  const structured = textAt(text, ['structuredContent']);
  return parts.length === 0 && structured !== undefined ? [{ type: 'text', text: structured }] : parts;
}

function messagesOf(params: string): ModelMessage[] {
  let unanswered: ProposedCall[] = [];
  const requireAnswered = () => {
    if (unanswered[0]) throw unsendable(`the tool_use “${unanswered[0].id}” has no tool_result in the next message`);
  };
  const messages = itemsAt(params, 'messages').flatMap((message, index): ModelMessage[] => {
    const role = parseJson(textAt(message, ['role']));
    if (role !== 'user' && role !== 'assistant')
      throw unsendable(`the role of messages[${index}] is neither “user” nor “assistant”`);
    const [parts, calls, results]: [ModelPart[], ProposedCall[], ModelMessage[]] = [[], [], []];
    for (const text of itemsAt(message, 'content')) {
      const parsed = parseJson(text);
      const block = typeof parsed === 'string' ? { text: parsed } : asObject(parsed);
      if (block.type === 'tool_use' && role === 'assistant') calls.push(toolUseIn(text));
      else if (block.type === 'tool_result' && role === 'user') {
        const call = unanswered.find(({ id }) => id === block.toolUseId);
        if (!call) throw unsendable(`a tool_result in messages[${index}] answers no tool_use of the message before`);
        unanswered = unanswered.filter((other) => other !== call);
        const { id, name } = call;
        results.push({ role: 'tool', id, name, parts: resultParts(text, block), isError: block.isError === true });
      } else parts.push(partOf(block));
    }
    requireAnswered();
    unanswered = calls;
    if (role === 'user') return results.length > 0 && parts.length === 0 ? results : [...results, { role, parts }];
    const lines = parts.map((part) => (part.type === 'text' ? part.text : `[Left out by the host: ${part.mimeType}]`));
    return [{ role, text: lines.join('\n\n'), calls }];
  });
  requireAnswered();
  if (messages.length === 0) throw unsendable('it has no messages');
  return messages;
}

function toolOf(text: string): ModelTool {
  const { name, description } = asObject(parseJson(text));
  const inputSchema = textAt(text, ['inputSchema']) ?? '{"type":"object"}';
  return { name: asString(name) ?? '', description: asString(description), inputSchema };
}

/** `includeContext`, `modelPreferences` and `metadata` are ignored, as a client may: the model gets what the person saw. */
export function samplingPrompt(params: string, untuned = false): Prompt {
  const { systemPrompt, maxTokens, temperature, stopSequences, toolChoice } = asObject(parseJson(params));
  if (typeof maxTokens !== 'number' || !Number.isInteger(maxTokens) || maxTokens < 1)
    throw unsendable('its maxTokens is not a whole number above 0');
  const stops = asArray(stopSequences).flatMap((each) => asString(each) || []);
  return {
    sampling: true,
    system: asString(systemPrompt),
    messages: messagesOf(params),
    tools: itemsAt(params, 'tools').map(toolOf),
    toolChoice: (['auto', 'required', 'none'] as const).find((mode) => mode === asObject(toolChoice).mode),
    maxTokens,
    ...(!untuned && { temperature: asNumber(temperature), stopSequences: stops }),
  };
}
