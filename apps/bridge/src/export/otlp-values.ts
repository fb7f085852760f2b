// The pieces of OTLP's JSON encoding: ids in hex, 64-bit integers in strings, and typed attributes.
import { createHash } from 'node:crypto';

export const KIND = { internal: 1, server: 2, client: 3 } as const;
const STATUS_ERROR = 2;

export type Attributes = Record<string, string | number | boolean | undefined>;

function anyValue(value: string | number | boolean) {
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  return Number.isSafeInteger(value) ? { intValue: String(value) } : { doubleValue: value };
}

export const attributeList = (attributes: Attributes) =>
  Object.entries(attributes).flatMap(([key, value]) => (value === undefined ? [] : { key, value: anyValue(value) }));

const nanoseconds = (startedAt: number, t: number): string =>
  String(BigInt(startedAt) * 1_000_000n + BigInt(Math.round(t * 1000)) * 1000n);

/** Ids are derived, so that exporting a recording twice gives the same spans. */
export const derivedId = (seed: string, bytes: 8 | 16): string =>
  createHash('sha256')
    .update(seed)
    .digest('hex')
    .slice(0, bytes * 2);

export interface TraceContext {
  traceId: string;
  parentSpanId?: string;
  traceState?: string;
}

/** A W3C `traceparent`, if it is a valid one. */
export function readTraceparent(traceparent: unknown, tracestate: unknown): TraceContext | undefined {
  const fields = /^(?!ff)([\da-f]{2})-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-[\da-f]{2}(-.*)?$/;
  const [, version, traceId, parentSpanId, more] = (typeof traceparent === 'string' && fields.exec(traceparent)) || [];
  if (traceId === undefined || (version === '00' && more !== undefined)) return undefined;
  return { traceId, parentSpanId, traceState: typeof tracestate === 'string' ? tracestate : undefined };
}

/** Its times are the recording's. */
export interface Span {
  id: string;
  context: TraceContext;
  name: string;
  kind: number;
  start: number;
  end: number;
  attributes: Attributes;
  error?: string;
  events?: { t: number; name: string; attributes: Attributes }[];
  droppedEvents?: number;
  links?: { traceId: string; spanId: string }[];
}

export function spanText(span: Span, startedAt: number): string {
  const { id, context, name, kind, start, end, attributes, error, events = [], droppedEvents, links } = span;
  const written = events.map((event) => ({
    timeUnixNano: nanoseconds(startedAt, event.t),
    name: event.name,
    attributes: attributeList(event.attributes),
  }));
  return JSON.stringify({
    ...context,
    spanId: id,
    name,
    kind,
    startTimeUnixNano: nanoseconds(startedAt, start),
    endTimeUnixNano: nanoseconds(startedAt, Math.max(start, end)),
    attributes: attributeList(attributes),
    events: written.length > 0 ? written : undefined,
    droppedEventsCount: droppedEvents || undefined,
    links,
    status: error === undefined ? {} : { code: STATUS_ERROR, message: error || undefined },
  });
}
