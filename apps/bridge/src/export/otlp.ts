// OTLP/JSON spans, after OpenTelemetry's semantic conventions for MCP, as the client saw the traffic.
import { type Redaction, VERSION } from '@wirebench/engine';
import {
  askedBy,
  asNumber,
  asObject,
  asString,
  type Call,
  describeNotification,
  type Exchange,
  type Frame,
  type Header,
  META,
  type Message,
  parseJson,
  plainResult,
  preview,
  readableText,
  readMessage,
  textAt,
  webUrl,
} from '@wirebench/wire';
import {
  type Attributes,
  attributeList,
  derivedId,
  KIND,
  nanoseconds,
  readTraceparent,
  STATUS_ERROR,
  type TraceContext,
} from './otlp-values.ts';

/** The default limit of OpenTelemetry's own SDKs. */
const MOST_EVENTS = 128;

interface Heard {
  frame: Frame;
  text: string;
  message: Message;
}

interface Span {
  id: string;
  context: TraceContext;
  name: string;
  kind: number;
  start: number;
  end: number;
  attributes: Attributes;
  error?: string;
  notices?: number[];
  links?: { traceId: string; spanId: string }[];
}

class Spans {
  /** By the `seq` of a request: its progress and log notifications. */
  private readonly notices = new Map<number, number[]>();
  private readonly revisions = new Map<number, string>();
  private readonly seed: string;
  private readonly transport: Attributes;

  constructor(
    private readonly redaction: Redaction,
    private readonly payloads: boolean,
  ) {
    const { header } = redaction;
    const url = header.target.transport === 'http' ? webUrl(header.target.url) : undefined;
    this.seed = JSON.stringify(header);
    this.transport =
      header.target.transport === 'stdio'
        ? { 'network.transport': 'pipe' }
        : {
            'network.transport': 'tcp',
            'network.protocol.name': 'http',
            'network.protocol.version': '1.1',
            'server.address': url?.hostname.replace(/^\[|\]$/g, ''),
            'server.port': url && Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
          };
  }

  /** Gives nothing for an event that makes no span, so that the reader can pause. */
  *all(): Generator<string | undefined> {
    const { redaction } = this;
    const { survey } = redaction;
    const spanned: number[] = [];
    for (const seq of redaction.kept()) {
      const request = survey.requestOf(seq);
      if (request === seq) spanned.push(seq);
      else if (survey.exchanges.bySeq.get(request)?.reply !== seq) {
        const event = redaction.read(seq);
        if (event.type === 'ready') this.revisions.set(event.conn, event.revision);
        if (event.type !== 'frame' || readMessage(readableText(event)).kind !== 'notification') continue;
        if (request === 0) spanned.push(seq);
        else if (!this.notices.get(request)?.push(seq)) this.notices.set(request, [seq]);
      }
      yield undefined;
    }
    for (const seq of spanned) for (const span of this.spansAt(seq)) yield this.write(span);
  }

  private hear(seq: number | undefined): Heard | undefined {
    const frame = seq === undefined ? undefined : this.redaction.read(seq);
    if (frame?.type !== 'frame') return undefined;
    const text = readableText(frame);
    return { frame, text, message: readMessage(text) };
  }

  private headerOf({ http }: Frame, wanted: string): string | undefined {
    const event = http !== undefined && this.redaction.keeps(http) ? this.redaction.read(http) : undefined;
    const headers: Header[] = event?.type === 'http-request' ? event.headers : [];
    return headers.find(([name]) => name.toLowerCase() === wanted)?.[1];
  }

  private spanId = (role: string, seq: number) => derivedId(`${this.seed} ${role} ${seq}`, 8);

  /** The trace that a message names, or else one of its own. */
  private contextOf({ frame, message }: Heard): TraceContext {
    const meta = asObject('params' in message ? message.params._meta : undefined);
    const header = (name: string) => (frame.from === 'client' ? this.headerOf(frame, name) : undefined);
    return (
      readTraceparent(meta.traceparent, meta.tracestate) ??
      readTraceparent(header('traceparent'), header('tracestate')) ?? {
        traceId: derivedId(`${this.seed} ${frame.seq}`, 16),
      }
    );
  }

  /** A call of several requests has a span above them. In one that has only one, that request stands for it. */
  private callId(call: Call): string {
    return this.spanId(hasRetries(call) ? 'call' : 'message', call.seq);
  }

  private *spansAt(seq: number): Generator<Span, void, void> {
    const { survey } = this.redaction;
    const heard = this.hear(seq);
    if (!heard) return;
    const span = this.operation(heard, survey.exchanges.bySeq.get(seq));
    const call = survey.calls.byRequest.get(seq);
    if (!call || (call.seq === seq && !hasRetries(call))) return yield span;

    const context = call.seq === seq ? span.context : this.contextOf(this.hear(call.seq) ?? heard);
    const inside = { ...context, parentSpanId: this.callId(call) };
    if (call.seq === seq) yield this.wholeCall(call, span);
    // A retry that names a trace of its own stays in that trace.
    const elsewhere = span.context.parentSpanId !== undefined && span.context.traceId !== context.traceId;
    yield elsewhere
      ? { ...span, links: [{ traceId: context.traceId, spanId: inside.parentSpanId }] }
      : { ...span, context: inside };
    const round = call.rounds.find(({ answer }) => answer === seq);
    if (round?.humanMs !== undefined && !round.silent)
      yield {
        id: this.spanId('wait', seq),
        context: inside,
        name: 'wait for input',
        kind: KIND.internal,
        start: round.askedAt,
        end: span.start,
        attributes: {},
      };
  }

  /** The poll that brings a task's error is itself a success, and a notification may bring it instead. */
  private taskEnding({
    reply,
    status,
    failure,
    t,
    serverMs,
    humanMs,
  }: Call): Pick<Span, 'end' | 'error' | 'attributes'> {
    const { survey, mask } = this.redaction;
    const end = this.hear(reply)?.frame.t ?? (failure ? t + serverMs + humanMs : survey.t);
    const type = status === 'tool-error' ? 'tool_error' : status === 'error' ? 'task_failed' : failure?.kind;
    return {
      end,
      error: type && mask(failure?.message ?? 'The task ended in an error.'),
      attributes: { 'error.type': type },
    };
  }

  private wholeCall(call: Call, first: Span): Span {
    const { exchanges, calls } = this.redaction.survey;
    const heard = this.hear(call.request);
    const last = call.task
      ? this.taskEnding(call)
      : heard
        ? this.operation(heard, exchanges.bySeq.get(call.request))
        : first;
    const left = calls.byRequest.get(call.fork?.call ?? 0);
    const origin = this.hear(left?.seq);
    return {
      id: this.callId(call),
      context: first.context,
      name: first.name,
      kind: KIND.internal,
      start: first.start,
      end: last.end,
      // Without the conventions' attributes, so that a count of operations sees each request once.
      attributes: { 'wirebench.rounds': call.rounds.length + 1, 'error.type': last.attributes['error.type'] },
      error: last.error,
      links: left && origin && [{ traceId: this.contextOf(origin).traceId, spanId: this.callId(left) }],
    };
  }

  private operation(heard: Heard, exchange: Exchange | undefined): Span {
    const { frame, text, message } = heard;
    const { method, params } = 'method' in message ? message : { method: 'unknown', params: asObject(undefined) };
    const tool = method === 'tools/call' ? asString(params.name) : undefined;
    const prompt = method === 'prompts/get' ? asString(params.name) : undefined;
    const reply = this.hear(exchange?.reply);
    const { end, type, code, error } = this.outcome(frame, exchange, reply);
    const result = reply?.message.kind === 'result' && !askedBy(reply.message) && type === undefined;
    const payloads = this.payloads && tool !== undefined;
    const id = message.kind === 'request' && message.id !== 'null' ? message.id : undefined;
    return {
      id: this.spanId('message', frame.seq),
      context: this.contextOf(heard),
      name: [method, tool ?? prompt].filter(Boolean).join(' '),
      kind: frame.from === 'client' ? KIND.client : KIND.server,
      start: frame.t,
      end,
      error,
      notices: this.notices.get(frame.seq),
      attributes: {
        'mcp.method.name': method,
        'mcp.protocol.version': asString(asObject(params._meta)[META.revision]) ?? this.revisions.get(frame.conn),
        'mcp.session.id': this.headerOf(frame, 'mcp-session-id'),
        'mcp.resource.uri': method.includes('resources/') ? asString(params.uri) : undefined,
        'jsonrpc.request.id': asString(parseJson(id)) ?? id,
        'gen_ai.operation.name': method === 'tools/call' ? 'execute_tool' : undefined,
        'gen_ai.tool.name': tool,
        'gen_ai.prompt.name': prompt,
        'gen_ai.tool.call.arguments': payloads ? textAt(text, ['params', 'arguments']) : undefined,
        'gen_ai.tool.call.result': payloads && result ? plainResult(textAt(reply.text, ['result']) ?? '{}') : undefined,
        'error.type': type,
        'rpc.response.status_code': code,
        ...this.transport,
        'wirebench.input_required': (reply && askedBy(reply.message) !== undefined) || undefined,
        'wirebench.unfinished': (exchange && !reply && !exchange.failure) || undefined,
        'wirebench.masked': frame.masked ?? reply?.frame.masked,
      },
    };
  }

  private outcome(frame: Frame, exchange: Exchange | undefined, reply: Heard | undefined) {
    const { survey, mask } = this.redaction;
    if (exchange?.failure && (!reply || reply.frame.t > (survey.failedAt.get(exchange.seq) ?? 0))) {
      const end = survey.failedAt.get(exchange.seq) ?? frame.t;
      // A listening stream has no other way to end.
      if (exchange.method === 'subscriptions/listen' && /stopped|cancelled/.test(exchange.failure.kind)) return { end };
      return { end, type: exchange.failure.kind, error: mask(exchange.failure.message) };
    }
    if (!reply) return { end: exchange ? survey.t : frame.t };
    const {
      message,
      frame: { t: end },
    } = reply;
    if (message.kind === 'error') {
      const code = asNumber(message.error.code)?.toString();
      return { end, code, type: code ?? '_OTHER', error: asString(message.error.message) ?? '' };
    }
    return message.kind === 'result' && message.result.isError === true
      ? { end, type: 'tool_error', error: '' }
      : { end };
  }

  private write({ id, context, name, kind, start, end, attributes, error, notices = [], links }: Span): string {
    const time = (t: number) => nanoseconds(this.redaction.startedAt, t);
    const events = notices.slice(0, MOST_EVENTS).flatMap((seq) => {
      const { frame, message } = this.hear(seq) ?? {};
      if (!frame || message?.kind !== 'notification') return [];
      const { text, status } = describeNotification(message.method, message.params);
      const said = { 'wirebench.status': status, 'wirebench.message': text && preview(text) };
      return { timeUnixNano: time(frame.t), name: message.method, attributes: attributeList(said) };
    });
    return JSON.stringify({
      ...context,
      spanId: id,
      name,
      kind,
      startTimeUnixNano: time(start),
      endTimeUnixNano: time(Math.max(start, end)),
      attributes: attributeList(attributes),
      events: events.length > 0 ? events : undefined,
      droppedEventsCount: notices.length - events.length || undefined,
      links,
      status: error === undefined ? {} : { code: STATUS_ERROR, message: error || undefined },
    });
  }
}

const hasRetries = (call: Call) => call.request !== call.seq || (call.fork ?? call.task) !== undefined;

/** One line, which is both the body of an OTLP/HTTP request and a line of the collector's file format. */
export function* otlpExport(redaction: Redaction, payloads: boolean): Generator<string> {
  const resource = JSON.stringify({
    attributes: attributeList({ 'service.name': 'wirebench', 'service.version': VERSION }),
  });
  const scope = JSON.stringify({ name: 'wirebench', version: VERSION });
  yield `{"resourceSpans":[{"resource":${resource},"scopeSpans":[{"scope":${scope},"spans":[`;
  let count = 0;
  for (const span of new Spans(redaction, payloads).all())
    yield span === undefined ? '' : `${count++ > 0 ? ',' : ''}${span}`;
  yield ']}]}]}\n';
}
