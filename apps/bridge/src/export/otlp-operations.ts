// The span of one request or notification, after OpenTelemetry's semantic conventions for MCP.
import type { Redaction } from '@wirebench/engine';
import {
  askedBy,
  asNumber,
  asObject,
  asString,
  describeNotification,
  type Exchange,
  type Frame,
  headerIn,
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
import { type Attributes, derivedId, KIND, readTraceparent, type Span, type TraceContext } from './otlp-values.ts';

/** The default limit of OpenTelemetry's own SDKs. */
const MOST_EVENTS = 128;

interface Heard {
  frame: Frame;
  text: string;
  message: Message;
}

export class Operations {
  /** By the `seq` of a request: how many progress and log notifications it had, and the first of them. */
  private readonly notices = new Map<number, { count: number; first: number[] }>();
  private readonly revisions = new Map<number, string>();
  private readonly seed: string;
  private readonly url?: URL;

  constructor(
    private readonly redaction: Redaction,
    private readonly payloads: boolean,
  ) {
    const { header } = redaction;
    this.seed = JSON.stringify(header);
    this.url = header.target.transport === 'http' ? webUrl(header.target.url) : undefined;
  }

  /** Takes each event in turn, before any span is made. Says whether it has a span of its own. */
  note(seq: number): boolean {
    const { survey } = this.redaction;
    const request = survey.requestOf(seq);
    if (request === seq) return true;
    if (survey.exchanges.bySeq.get(request)?.reply === seq) return false;
    const event = this.redaction.read(seq);
    if (event.type === 'ready') this.revisions.set(event.conn, event.revision);
    if (event.type !== 'frame' || readMessage(readableText(event)).kind !== 'notification') return false;
    if (request === 0) return true;
    const notices = this.notices.get(request);
    if (!notices) this.notices.set(request, { count: 1, first: [seq] });
    else if (notices.count++ < MOST_EVENTS) notices.first.push(seq);
    return false;
  }

  hear(seq: number | undefined): Heard | undefined {
    const frame = seq === undefined ? undefined : this.redaction.read(seq);
    if (frame?.type !== 'frame') return undefined;
    const text = readableText(frame);
    return { frame, text, message: readMessage(text) };
  }

  private headerOf({ http }: Frame, wanted: string): string | undefined {
    const event = http !== undefined && this.redaction.keeps(http) ? this.redaction.read(http) : undefined;
    return event?.type === 'http-request' ? headerIn(event.headers, wanted) : undefined;
  }

  spanId = (role: string, seq: number) => derivedId(`${this.seed} ${role} ${seq}`, 8);

  /** The trace that a message names, or else one of its own. */
  contextOf({ frame, message }: Heard): TraceContext {
    const meta = asObject('params' in message ? message.params._meta : undefined);
    const header = (name: string) => (frame.from === 'client' ? this.headerOf(frame, name) : undefined);
    return (
      readTraceparent(meta.traceparent, meta.tracestate) ??
      readTraceparent(header('traceparent'), header('tracestate')) ?? {
        traceId: derivedId(`${this.seed} ${frame.seq}`, 16),
      }
    );
  }

  span(heard: Heard, exchange: Exchange | undefined): Span {
    const { frame, text, message } = heard;
    const { method, params } = 'method' in message ? message : { method: 'unknown', params: asObject(undefined) };
    const tool = method === 'tools/call' ? asString(params.name) : undefined;
    const ref = asObject(params.ref);
    const completed = method === 'completion/complete' && ref.type === 'ref/prompt' ? ref.name : undefined;
    const prompt = asString(method === 'prompts/get' ? params.name : completed);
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
      ...this.eventsOf(frame.seq),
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
        ...this.network(frame),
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

  /** Whoever begins an operation is its client, so for what the MCP server sends, that is its own address. */
  private network({ from }: Frame): Attributes {
    const { url } = this;
    if (this.redaction.header.target.transport === 'stdio') return { 'network.transport': 'pipe' };
    const peer = from === 'client' ? 'server' : 'client';
    return {
      'network.transport': 'tcp',
      'network.protocol.name': 'http',
      'network.protocol.version': '1.1',
      [`${peer}.address`]: url?.hostname.replace(/^\[|\]$/g, ''),
      [`${peer}.port`]: url && Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    };
  }

  private eventsOf(request: number): Pick<Span, 'events' | 'droppedEvents'> {
    const { count = 0, first = [] } = this.notices.get(request) ?? {};
    const events = first.flatMap((seq) => {
      const { frame, message } = this.hear(seq) ?? {};
      if (!frame || message?.kind !== 'notification') return [];
      const { text, status } = describeNotification(message.method, message.params);
      const attributes = { 'wirebench.status': status, 'wirebench.message': text && preview(text) };
      return { t: frame.t, name: message.method, attributes };
    });
    return { events, droppedEvents: count - events.length };
  }
}
