// OTLP/JSON traces of the traffic as the client saw it: each operation's span, placed under its call.
import { type Redaction, VERSION } from '@wirebench/engine';
import { type Call, oncePer, roundCount } from '@wirebench/wire';
import { Operations } from './otlp-operations.ts';
import { attributeList, KIND, type Span, spanText } from './otlp-values.ts';

class Spans {
  private readonly operations: Operations;
  private readonly roundsByAnswer = oncePer(({ rounds }: Call) => new Map(rounds.map((each) => [each.answer, each])));

  constructor(
    private readonly redaction: Redaction,
    payloads: boolean,
  ) {
    this.operations = new Operations(redaction, payloads);
  }

  /** Gives nothing for each event while it looks through them, so that the reader can pause. */
  *all(): Generator<Span | undefined> {
    const spanned: number[] = [];
    for (const seq of this.redaction.kept()) {
      if (this.operations.note(seq)) spanned.push(seq);
      yield undefined;
    }
    for (const seq of spanned) yield* this.spansAt(seq);
  }

  /** A call of several requests has a span above them. In one that has only one, that request stands for it. */
  private callId(call: Call): string {
    return this.operations.spanId(hasRetries(call) ? 'call' : 'message', call.seq);
  }

  private *spansAt(seq: number): Generator<Span, void, void> {
    const { survey } = this.redaction;
    const heard = this.operations.hear(seq);
    if (!heard) return;
    const span = this.operations.span(heard, survey.exchanges.bySeq.get(seq));
    const call = survey.calls.byRequest.get(seq);
    if (!call || (call.seq === seq && !hasRetries(call))) return yield span;

    const context =
      call.seq === seq ? span.context : this.operations.contextOf(this.operations.hear(call.seq) ?? heard);
    const inside = { ...context, parentSpanId: this.callId(call) };
    if (call.seq === seq) yield this.wholeCall(call, span);
    // A retry that names a trace of its own stays in that trace.
    const elsewhere = span.context.parentSpanId !== undefined && span.context.traceId !== context.traceId;
    yield elsewhere
      ? { ...span, links: [{ traceId: context.traceId, spanId: inside.parentSpanId }] }
      : { ...span, context: inside };
    const round = this.roundsByAnswer(call).get(seq);
    if (round?.humanMs !== undefined && !round.silent)
      yield {
        id: this.operations.spanId('wait', seq),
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
    const end = this.operations.hear(reply)?.frame.t ?? (failure ? t + serverMs + humanMs : survey.t);
    const type = status === 'tool-error' ? 'tool_error' : status === 'error' ? 'task_failed' : failure?.kind;
    return {
      end,
      error: type && mask(failure?.message ?? 'The task ended in an error.'),
      attributes: { 'error.type': type },
    };
  }

  private wholeCall(call: Call, first: Span): Span {
    const { exchanges, calls } = this.redaction.survey;
    const heard = this.operations.hear(call.request);
    const last = call.task
      ? this.taskEnding(call)
      : heard
        ? this.operations.span(heard, exchanges.bySeq.get(call.request))
        : first;
    const left = calls.byRequest.get(call.fork?.call ?? 0);
    const origin = this.operations.hear(left?.seq);
    return {
      id: this.callId(call),
      context: first.context,
      name: first.name,
      kind: KIND.internal,
      start: first.start,
      end: last.end,
      // Without the conventions' attributes, so that a count of operations sees each request once.
      attributes: { 'wirebench.rounds': roundCount(call) + 1, 'error.type': last.attributes['error.type'] },
      error: last.error,
      links: left && origin && [{ traceId: this.operations.contextOf(origin).traceId, spanId: this.callId(left) }],
    };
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
    yield span === undefined ? '' : `${count++ > 0 ? ',' : ''}${spanText(span, redaction.startedAt)}`;
  yield ']}]}]}\n';
}
