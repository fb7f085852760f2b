// Conversations on disk: JSON Lines, a header and then each offer and each state of each entry as it came.
import { createReadStream } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { claims, conversationsFolder, LineSplitter, Refusal } from '@wirebench/engine';
import {
  asObject,
  type Entry,
  ERRAND_STATES,
  isNumber,
  isString,
  type KeptConversation,
  listOf,
  maybeNumber,
  maybeText,
  messageOf,
  type Offer,
  oneOf,
  optional,
  parseJson,
  shaped,
} from '@wirebench/wire';

export const CONVERSATION_FORMAT = 1;

export interface Transcript {
  entries: Entry[];
  offers: Offer[];
  /** Why it could not be read to its end. */
  problem?: string;
}

const PARTS = [
  shaped({ type: oneOf('text'), text: isString }),
  shaped({ type: oneOf('media'), mimeType: isString, base64: isString }),
];
const ENTRIES = [
  shaped({ at: isNumber, kind: oneOf('person'), text: isString }),
  shaped({
    at: isNumber,
    kind: oneOf('model'),
    text: isString,
    offer: isNumber,
    model: maybeText,
    usage: optional(shaped({ input: isNumber, output: isNumber })),
  }),
  shaped({
    at: isNumber,
    kind: oneOf('prompt', 'resource', 'call', 'app'),
    name: isString,
    arguments: maybeText,
    edited: maybeText,
    state: oneOf(...ERRAND_STATES),
    server: optional(shaped({ id: isString, label: isString, name: isString })),
    step: maybeNumber,
    request: maybeNumber,
    denial: maybeNumber,
    given: optional(shaped({ parts: listOf((part) => PARTS.some((check) => check(part))), notes: listOf(isString) })),
  }),
];
const isOffer = shaped({
  system: maybeText,
  tools: listOf(shaped({ name: isString, description: maybeText, inputSchema: isString })),
});

export function conversationPath(id: string): string {
  if (!/^[\w-]+$/.test(id)) throw new Refusal('That is not the name of a conversation.');
  return join(conversationsFolder(), `${id}.jsonl`);
}

async function* linesOf(id: string): AsyncGenerator<string> {
  const input = createReadStream(conversationPath(id));
  const lines: string[] = [];
  // Not `readline`, which since Node 24 also ends a line at U+2028, a character that JSON leaves as it is.
  const splitter = new LineSplitter(
    Infinity,
    (line) => lines.push(line.toString()),
    () => 'continue',
  );
  try {
    for await (const chunk of input) {
      splitter.push(chunk as Buffer);
      yield* lines.splice(0);
    }
    splitter.end();
    yield* lines;
  } catch (error) {
    throw new Refusal(`That conversation cannot be read, and may have been deleted: ${messageOf(error)}`);
  } finally {
    input.destroy();
  }
}

function requireReadable(header: string): void {
  const format = asObject(parseJson(header)).wirebenchConversation;
  if (format === CONVERSATION_FORMAT) return;
  throw new Refusal(
    typeof format === 'number'
      ? `This conversation is in format ${format}, and this Wirebench reads format ${CONVERSATION_FORMAT}. Update Wirebench to open it.`
      : 'This file is not a Wirebench conversation: its first line is not a conversation’s header.',
  );
}

export async function readKept(id: string): Promise<Transcript> {
  const kept: Transcript = { entries: [], offers: [] };
  let number = 0;
  for await (const line of linesOf(id)) {
    if (++number === 1) requireReadable(line);
    if (number === 1 || line.trim() === '') continue;
    const { index, entry, offer } = asObject(parseJson(line));
    const placed = typeof index === 'number' && (index === kept.entries.length || index in kept.entries);
    if (placed && ENTRIES.some((check) => check(entry))) kept.entries[index] = entry as Entry;
    else if (isOffer(offer)) kept.offers.push(offer as Offer);
    else
      return { ...kept, problem: `Line ${number} of its file is cut short or damaged. This is what came before it.` };
  }
  return kept;
}

/** One that cannot be read is listed all the same, so that it can be deleted. */
async function describe(id: string): Promise<KeptConversation & { modifiedAt: number }> {
  const { mtimeMs: modifiedAt } = await stat(conversationPath(id));
  const lines = linesOf(id);
  const { startedAt, title } = asObject(parseJson(String((await lines.next().catch(() => undefined))?.value)));
  await lines.return(undefined);
  return {
    id,
    modifiedAt,
    startedAt: Date.parse(String(startedAt)) || modifiedAt,
    title: typeof title === 'string' ? title : id,
  };
}

/** Newest first. */
export async function listKept(): Promise<(KeptConversation & { modifiedAt: number })[]> {
  const kept = [];
  for (const name of await readdir(conversationsFolder()).catch(() => [])) {
    const id = /^([\w-]+)\.jsonl$/.exec(name)?.[1];
    // Another Wirebench may delete it meanwhile.
    const one = id === undefined ? undefined : await describe(id).catch(() => undefined);
    if (one) kept.push(one);
  }
  return kept.sort((one, other) => other.startedAt - one.startedAt);
}

export function requireEnded(id: string): void {
  if (claims().has(basename(conversationPath(id))))
    throw new Refusal('Another Wirebench is still in this conversation. Begin a new one there first, or stop it.');
}

export const deleteKept = (id: string): Promise<void> => rm(conversationPath(id), { force: true });
