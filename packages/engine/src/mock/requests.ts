import {
  addTo,
  asNumber,
  type Difference,
  type Exchange,
  type Frame,
  HEADER_MISMATCH,
  INVALID_REQUEST,
  type Message,
  MISSING_CAPABILITY,
  OwnerFolds,
  PARSE_ERROR,
  type RequestMessage,
  readableText,
  type Step,
  UNSUPPORTED_REVISION,
  type WireEvent,
} from '@wirebench/wire';
import { mismatches, overlap, paramsKey, shortened } from './keys.ts';
import { MaskedKeys } from './masked-keys.ts';

/** Every time that one request was recorded, by the `seq` of its first frame. */
export interface Recorded {
  method: string;
  name?: string;
  seqs: number[];
}

export interface Nearest {
  recorded: Recorded;
  differences: Difference[];
}

const SHORTLIST = 20;
/** These refuse how a request was sent, and say nothing of what it asked. */
const ENVELOPE_ERRORS = new Set([
  PARSE_ERROR,
  INVALID_REQUEST,
  HEADER_MISMATCH,
  MISSING_CAPABILITY,
  UNSUPPORTED_REVISION,
]);

/** The client's requests in a recording, by what they asked. */
export class Requests extends OwnerFolds {
  /** By method, and then by the key of the params. */
  readonly byMethod = new Map<string, Map<string, Recorded>>();
  /** By the `seq` of a request: the progress and log notifications about it. */
  readonly notices = new Map<number, number[]>();
  /** The requests whose reply was an error or a tool's error. */
  readonly refused = new Set<number>();
  /** Those that were refused for how they were sent, perhaps on purpose. */
  readonly misshapen = new Set<number>();
  /** Those that were typed byte for byte or sent as a probe, and so may be wrong in ways that matching ignores. */
  readonly odd = new Set<number>();
  private readonly withMasks = new MaskedKeys<Recorded>();

  constructor(private readonly textOf: (seq: number) => string) {
    super();
  }

  override push(event: WireEvent, known?: Message): Step {
    const step = super.push(event, known);
    const { message, exchange } = step;
    if (event.type !== 'frame' || !message) return step;
    if (event.from === 'client') {
      if (message.kind === 'request' && exchange) this.add(event, message, exchange);
    } else if (message.kind === 'notification') this.notice(event.seq, message.method);
    else if (exchange && message.kind === 'error') {
      this.refused.add(exchange.seq);
      if (ENVELOPE_ERRORS.has(asNumber(message.error.code) ?? 0)) this.misshapen.add(exchange.seq);
    } else if (exchange && message.kind === 'result' && message.result.isError === true) this.refused.add(exchange.seq);
    return step;
  }

  find(method: string, key: string): Recorded | undefined {
    return (
      this.byMethod.get(method)?.get(shortened(key)) ??
      this.withMasks
        .near(key)
        .sort(({ seqs: [a = 0] }, { seqs: [b = 0] }) => a - b)
        .find((each) => each.method === method && this.compare(each, key).length === 0)
    );
  }

  /** Of the requests with this method, and with this name if there are any, the one that differs in the fewest places. */
  nearest(method: string, name: string | undefined, key: string): Nearest | undefined {
    const all = [...(this.byMethod.get(method) ?? [])];
    const named = all.filter(([, each]) => each.name === name);
    const short = shortened(key);
    return (named.length > 0 ? named : all)
      .map(([other, recorded]) => ({
        recorded,
        shared: overlap(other, short) + overlap(recorded.name ?? '', name ?? ''),
      }))
      .sort((a, b) => b.shared - a.shared)
      .slice(0, SHORTLIST)
      .map(({ recorded }) => ({ recorded, differences: this.compare(recorded, key) }))
      .sort((a, b) => a.differences.length - b.differences.length)[0];
  }

  private compare({ seqs: [seq = 0] }: Recorded, key: string): Difference[] {
    return mismatches(paramsKey(this.textOf(seq)), key);
  }

  private add(frame: Frame, { params }: RequestMessage, { seq, method, name }: Exchange): void {
    const call = this.calls.byRequest.get(seq);
    // A retry is reached through its call, unless it starts a branch or fetches a task's result.
    const retry = frame.continues !== undefined || 'requestState' in params || 'inputResponses' in params;
    if (retry && !(call?.seq === seq && call.fork) && method !== 'tasks/result') return;
    if (frame.exact || (frame.experiment && !retry)) this.odd.add(seq);
    const whole = paramsKey(readableText(frame));
    const key = shortened(whole);
    const keys = this.byMethod.get(method) ?? new Map<string, Recorded>();
    this.byMethod.set(method, keys);
    const known = keys.get(key);
    if (known) return void known.seqs.push(seq);
    const recorded = { method, name, seqs: [seq] };
    keys.set(key, recorded);
    if (frame.masked) this.withMasks.add(whole, recorded);
  }

  private notice(seq: number, method: string): void {
    const request = this.requestOf(seq);
    if (request === 0 || (method !== 'notifications/progress' && method !== 'notifications/message')) return;
    addTo(this.notices, request, seq);
  }
}
