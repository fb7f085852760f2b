// The few words that stand for an event in the traffic grid.
import { cutTo } from '../cut.ts';
import type { Failure, HoldOutcome, Payload } from '../events.ts';
import { asArray, asObject, asString, type JsonObject } from '../json/values.ts';
import type { Message, Reply } from '../message.ts';
import { itemNoun, LISTS, listKindOf } from '../protocol.ts';
import { askedBy } from '../questions.ts';
import { countOf } from '../units.ts';
import type { Row, RowKind } from './row.ts';

export type Tone = 'warn' | 'bad';

const PREVIEW = 160;

export const preview = (text: string): string => cutTo(text, PREVIEW);

export const previewPayload = ({ text, encoding }: Payload): string =>
  encoding ? '(bytes that are not UTF-8)' : preview(text);

export const byteSize = ({ text, encoding }: Payload): number => {
  if (encoding) return Math.floor((text.replace(/=+$/, '').length * 3) / 4);
  return /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;
};

const PREFIXES: Partial<Record<RowKind, string>> = { stderr: 'stderr: ', stdout: 'stdout: ', stray: 'reply to ' };

/** A row's text, with where it came from if no method says so. */
export const rowText = ({ kind, text = '' }: Row): string => (PREFIXES[kind] ?? '') + text;

export const describeExit = (code: number | null, signal: string | null): string =>
  signal ? `killed by ${signal}` : `exited ${code}`;

export const FAILURE_WORDS: Record<Failure['kind'], string> = {
  timeout: 'timed out',
  cancelled: 'cancelled',
  transport: 'no reply',
  'sign-in': 'needs sign-in',
  limit: 'past a limit',
  stopped: 'stopped',
};

/** What was ended on purpose is no cause for alarm. */
export const failureTone = ({ kind }: Pick<Failure, 'kind'>): Tone | undefined =>
  kind === 'cancelled' || kind === 'stopped' ? undefined : 'bad';

export const OUTCOME_WORDS: Record<HoldOutcome, string> = {
  forwarded: 'let go',
  delayed: 'delayed',
  edited: 'edited',
  dropped: 'dropped',
  answered: 'error injected',
  abandoned: 'never delivered',
};

export const INPUT_REQUIRED = 'input required';
export const TOOL_ERROR = 'tool error';

export function describeReply(method: string, reply: Reply): { status: string; tone?: Tone } {
  if (askedBy(reply)) return { status: INPUT_REQUIRED };
  if (reply.kind === 'error')
    return { status: preview(`error ${JSON.stringify(reply.error.code) ?? ''}`), tone: 'bad' };
  if (reply.result.isError === true) return { status: TOOL_ERROR, tone: 'bad' };
  const kind = listKindOf(method);
  return { status: kind ? countOf(asArray(reply.result[LISTS[kind].field]).length, itemNoun(kind)) : 'complete' };
}

function requestsIn(message: Message): unknown[] {
  if (message.kind === 'result') return Object.values(asObject(message.result.inputRequests));
  if (message.kind !== 'error') return [message];
  return asArray(asObject(message.error.data).elicitations).map((params) => ({ method: 'elicitation/create', params }));
}

/** What a server's message asks for, in one line, and whether that takes a person. Roots come from the settings. */
export function describeQuestions(message: Message): { text: string; asks?: true } | undefined {
  if (!askedBy(message)) return undefined;
  const asked = requestsIn(message).map(asObject);
  const words = asked.map(({ method, params }) => asString(asObject(params).message) ?? asString(method));
  const asks = asked.some(({ method }) => method !== 'roots/list') || undefined;
  return { text: preview(words.join(' · ') || 'state only'), asks };
}

export function notificationStatus(method: string, params: JsonObject): { status?: string; tone?: Tone } {
  if (method === 'notifications/progress') {
    const { progress, total } = params;
    if (typeof progress !== 'number') return {};
    return { status: typeof total === 'number' ? `${progress} of ${total}` : String(progress) };
  }
  if (method !== 'notifications/message') return {};
  const level = asString(params.level)?.slice(0, 20);
  const grave = level === 'error' || level === 'critical' || level === 'alert' || level === 'emergency';
  return { status: level, tone: level === 'warning' ? 'warn' : grave ? 'bad' : undefined };
}

export function notificationText(method: string, params: JsonObject): string | undefined {
  if (method === 'notifications/progress') return asString(params.message);
  if (method === 'notifications/message') return asString(params.data) ?? JSON.stringify(params.data);
  return asString(params.uri) ?? asString(params.reason);
}

export const describeNotification = (method: string, params: JsonObject) => ({
  text: notificationText(method, params),
  ...notificationStatus(method, params),
});
