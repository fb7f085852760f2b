// HTTP Archive 1.2: an entry for each HTTP request, in the order sent.
import { type Redaction, Refusal, VERSION } from '@wirebench/engine';
import {
  byteSize,
  type EventOf,
  type Header,
  headerIn,
  inJson,
  type Payload,
  readableText,
  replaceMasks,
  type WireEvent,
} from '@wirebench/wire';

type Body = EventOf<'frame' | 'noise' | 'http-body'>;

const named = (pairs: Iterable<Header>) => [...pairs].map(([name, value]) => ({ name, value }));
const ms = (time: number) => Math.max(0, Math.round(time * 1000) / 1000);
const bytesOf = ({ text, encoding }: Payload) => Buffer.from(text, encoding);
const isBody = (event: WireEvent): event is Body => ['frame', 'noise', 'http-body'].includes(event.type);

/** The members of a batch are recorded one by one. */
function inBatch(part: Body): string {
  const [index, count] = (part.type === 'frame' && part.batch) || [];
  if (index === undefined) return readableText(part);
  return `${index === 0 ? '[' : ','}${readableText(part)}${index + 1 === count ? ']' : ''}`;
}

/** A stream is put together again from its events' data. Their ids and the stream's comments are not recorded. */
function asStreamEvent(part: Body): string {
  const text = readableText(part);
  if (part.type !== 'frame' && text.startsWith('event: ')) return `${text}\n\n`;
  return `data: ${text.replaceAll('\n', '\ndata: ')}\n\n`;
}

function requestOf(head: EventOf<'http-request'>, parts: Body[]) {
  const text = parts.map(inBatch).join('');
  // A mask has brackets and spaces, which a URL cannot. A fragment is never sent.
  const url = replaceMasks(head.url, encodeURIComponent).replace(/#.*/, '');
  return {
    method: head.method,
    url,
    httpVersion: 'HTTP/1.1',
    cookies: [],
    headers: named(head.headers),
    queryString: named(new URLSearchParams(/\?.*/.exec(url)?.[0])),
    postData: parts.length > 0 ? { mimeType: headerIn(head.headers, 'content-type') ?? '', text } : undefined,
    headersSize: -1,
    bodySize: Buffer.byteLength(text),
  };
}

/** The members of `content` that follow its type, in pieces: a stream may be longer than a string can be. */
function* contentOf(parts: Iterable<Body>, stream: boolean): Generator<string> {
  let size = 0;
  const pieces = function* (texts: Iterable<Body>, write: (part: Body) => string) {
    yield '"text":"';
    for (const part of texts) {
      const text = write(part);
      size += byteSize({ text });
      yield inJson(text);
    }
    yield `","size":${size}`;
  };
  if (stream) return yield* pieces(parts, asStreamEvent);
  const whole = [...parts];
  if (!whole.some(({ encoding }) => encoding)) return yield* pieces(whole, inBatch);
  const bytes = Buffer.concat(whole.map(bytesOf));
  yield `"encoding":"base64","text":"${bytes.toString('base64')}","size":${bytes.length}`;
}

/** Gives each HTTP request's `seq`, and by `seq` the next event of the same exchange: four bytes an event. */
function* chainsOf(redaction: Redaction): Generator<string, { requests: number[]; next: Uint32Array }> {
  const requests: number[] = [];
  const [next, last] = [new Uint32Array(redaction.survey.seq + 1), new Uint32Array(redaction.survey.seq + 1)];
  for (const seq of redaction.kept()) {
    // Only numbers are taken from it, so it need not be masked.
    const event = redaction.recording.read(seq);
    const http = ('http' in event && event.http) || 0;
    if (event.type === 'http-request') requests.push((last[seq] = seq));
    else if (last[http]) last[http] = next[last[http]] = seq;
    yield '';
  }
  return { requests, next };
}

interface Trip {
  request: EventOf<'http-request'>;
  response?: EventOf<'http-response'>;
  end?: EventOf<'http-end'>;
  sent: number[];
  received: number[];
  lastT: number;
  masked: boolean;
}

function* tripOf(redaction: Redaction, request: Trip['request'], next: Uint32Array): Generator<string, Trip> {
  const { carries, method, t: lastT, masked = false } = request;
  const sent = carries && method === 'POST' && redaction.keeps(carries) ? [carries] : [];
  const trip: Trip = { request, sent, received: [], lastT, masked };
  for (let seq = next[request.seq]; seq; seq = next[seq]) {
    const event = redaction.read(seq);
    trip.lastT = event.t;
    trip.masked ||= event.masked === true;
    if (event.type === 'http-response') trip.response = event;
    else if (event.type === 'http-end') trip.end = event;
    else if (isBody(event)) trip['from' in event && event.from === 'client' ? 'sent' : 'received'].push(seq);
    yield '';
  }
  return trip;
}

function* entryOf(redaction: Redaction, trip: Trip): Generator<string> {
  const bodies = function* (seqs: number[]) {
    for (const seq of seqs) yield* [redaction.read(seq)].filter(isBody);
  };
  const { request, response } = trip;
  const headers = response?.headers ?? [];
  const mimeType = headerIn(headers, 'content-type') ?? 'x-unknown';
  const wait = ms((response?.t ?? trip.lastT) - request.t);
  const receive = ms(trip.lastT - (response?.t ?? trip.lastT));
  const error = trip.end?.error;
  const remarks = [request.purpose, error, !trip.end && 'still open', trip.masked && 'masked'];
  const entry = JSON.stringify({
    startedDateTime: new Date(redaction.startedAt + request.t).toISOString(),
    time: ms(wait + receive),
    // Connecting is not timed apart, and -1 would say that there was none.
    timings: { send: 0, wait, receive },
    cache: {},
    comment: remarks.filter(Boolean).join('; ') || undefined,
    request: requestOf(request, [...bodies(trip.sent)]),
    response: {
      status: response?.status ?? 0,
      statusText: response?.statusText ?? '',
      httpVersion: 'HTTP/1.1',
      cookies: [],
      headers: named(headers),
      redirectURL: headerIn(headers, 'location') ?? '',
      headersSize: -1,
      bodySize: -1,
      // Where browsers put the reason for a request that got no response.
      _error: response ? undefined : error,
      content: { mimeType },
    },
  });
  yield `${entry.slice(0, -'}}}'.length)},`;
  yield* contentOf(bodies(trip.received), /^text\/event-stream/i.test(mimeType));
  yield '}}}';
}

export function* harExport(redaction: Redaction): Generator<string> {
  const { requests, next } = yield* chainsOf(redaction);
  if (requests.length === 0)
    throw new Refusal('A HAR file holds HTTP traffic, and this recording has none. Export it as html, otlp or jsonl.');
  yield `{"log":{"version":"1.2","creator":${JSON.stringify({ name: 'Wirebench', version: VERSION })},"entries":[`;
  for (const [index, seq] of requests.entries()) {
    yield index > 0 ? ',\n' : '\n';
    yield* entryOf(redaction, yield* tripOf(redaction, redaction.read(seq) as Trip['request'], next));
  }
  yield '\n]}}\n';
}
