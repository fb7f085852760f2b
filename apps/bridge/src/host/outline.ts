// Conversations and contexts as the page reads them.
import {
  type ContextOutline,
  countOf,
  type Entry,
  estimateTokens,
  isErrand,
  type ModelMessage,
  type ModelPart,
  type ModelTool,
  type Offer,
  parseJson,
  type Said,
  startOf,
  textOfParts,
  toolTokens,
} from '@wirebench/wire';

const NAMES = 40;
const CHARACTERS = 2000;

export function excerpt(text: string): string {
  if (text.length <= CHARACTERS) return text;
  const start = startOf(text, CHARACTERS);
  return `${start}… and ${countOf(text.length - start.length, 'more character')}`;
}

const withoutBytes = <Part extends ModelPart>(part: Part): Part =>
  part.type === 'media' ? { ...part, base64: '' } : part;

export const shownEntry = (entry: Entry): Entry =>
  isErrand(entry) && entry.given
    ? { ...entry, given: { ...entry.given, parts: entry.given.parts.map(withoutBytes) } }
    : entry;

const textOf = (message: ModelMessage): string =>
  message.role === 'assistant'
    ? message.text + message.calls.map((call) => call.name + call.arguments).join('')
    : textOfParts(message.parts);

function shortened(message: ModelMessage): ModelMessage {
  if (message.role === 'assistant') {
    const calls = message.calls.map((call) => ({ ...call, arguments: excerpt(call.arguments) }));
    return { ...message, text: excerpt(message.text), calls };
  }
  const parts = message.parts.map((part) =>
    part.type === 'text' ? { ...part, text: excerpt(part.text) } : withoutBytes(part),
  );
  return { ...message, parts };
}

/** An offer by its tools' names and costs alone. */
export interface Listed {
  system?: string;
  tools: { name: string; tokens: number }[];
}

export const givenTokens = (tool: ModelTool): number =>
  toolTokens({ ...tool, inputSchema: parseJson(tool.inputSchema) });

export const listedOf = ({ system, tools }: Offer): Listed => ({
  system,
  tools: tools.map((tool) => ({ name: tool.name, tokens: givenTokens(tool) })),
});

export const outlineOf = ({ system, tools }: Listed, messages: ModelMessage[]): ContextOutline => ({
  system: system && excerpt(system),
  tools: tools.slice(0, NAMES).map(({ name }) => name),
  toolCount: tools.length,
  messages: messages.map(shortened),
  tokens: {
    system: estimateTokens(system ?? ''),
    tools: tools.reduce((total, { tokens }) => total + tokens, 0),
    messages: messages.reduce((total, message) => total + estimateTokens(textOf(message)), 0),
  },
});

export const saidIn = (entries: Entry[]): Said[] =>
  entries.flatMap((entry) =>
    isErrand(entry) || entry.text === ''
      ? []
      : { at: entry.at, by: entry.kind, text: entry.text, model: entry.kind === 'model' ? entry.model : undefined },
  );
