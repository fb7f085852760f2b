// The protocol around a mock's answers, for one client, in whichever era it speaks.
import { once } from 'node:events';
import {
  asObject,
  asString,
  batchMembers,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  isObject,
  type JsonObject,
  LEGACY_REVISIONS,
  LOG_LEVELS,
  META,
  METHOD_NOT_FOUND,
  MISSING_CAPABILITY,
  MODERN_REVISION,
  messageOf,
  oneLineJson,
  PARSE_ERROR,
  parseJson,
  type Question,
  type RequestMessage,
  readMessage,
  setAt,
  textAt,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import { MockError } from './miss.ts';
import type { Mock } from './mock.ts';
import { type Asking, ownReply, Playback } from './playback.ts';
import { pushedRequest } from './translate.ts';

/** Where the frames that come before a reply go. `signal` says that the client has left. */
export interface Channel {
  send(frame: string): void;
  signal?: AbortSignal;
}

/** A reply on one line, with its status on HTTP. */
export interface MockReply {
  text: string;
  status: number;
}

const MODERN_STATUS = new Map([
  [String(METHOD_NOT_FOUND), 404],
  [String(MISSING_CAPABILITY), 400],
]);
/** What a legacy client may ask of any server, whether or not the recorded client did. */
const HOUSEKEEPING = new Map([
  ['ping', []],
  ['logging/setLevel', ['logging']],
  ['resources/subscribe', ['resources', 'subscribe']],
  ['resources/unsubscribe', ['resources', 'subscribe']],
]);
const LEGACY_ONLY = new Set(['initialize', ...HOUSEKEEPING.keys()]);
const LISTENABLE = {
  toolsListChanged: ['tools', 'listChanged'],
  promptsListChanged: ['prompts', 'listChanged'],
  resourcesListChanged: ['resources', 'listChanged'],
  resourceSubscriptions: ['resources', 'subscribe'],
};

export class MockSession {
  private legacy?: { capabilities: JsonObject; logLevel: string };
  private readonly running = new Map<string, AbortController>();
  private readonly pushed = new Map<string, (result: string | undefined) => void>();
  private pushes = 0;

  /** `report` hears of each error that the mock itself gives. */
  constructor(
    private readonly mock: Mock,
    private readonly report: (message: string) => void,
  ) {}

  /** Takes a frame or a batch, and gives the reply if one is due. */
  async receive(text: string, channel: Channel, message = readMessage(text)): Promise<MockReply | undefined> {
    const members = batchMembers(text, message);
    if (members) {
      const replies = await Promise.all(members.map((member) => this.receive(member, channel)));
      const texts = replies.flatMap((reply) => reply?.text ?? []);
      return texts.length > 0 ? { text: `[${texts.join(',')}]`, status: 200 } : undefined;
    }
    if (message.kind === 'request') return this.serve(text, message, channel);
    if (message.kind === 'malformed')
      return this.refuse(
        message.id ?? 'null',
        new MockError(message.json ? INVALID_REQUEST : PARSE_ERROR, `the frame is ${message.problem}.`),
        400,
      );
    if (message.kind !== 'notification')
      this.pushed.get(message.id)?.(message.kind === 'result' ? textAt(text, ['result']) : undefined);
    else if (message.method === 'notifications/cancelled')
      this.running.get(JSON.stringify(message.params.requestId))?.abort();
    return undefined;
  }

  close(): void {
    for (const control of this.running.values()) control.abort();
  }

  private refuse(id: string, error: MockError, status: number): MockReply {
    this.report(error.message);
    return { text: error.frame(id), status };
  }

  private async serve(text: string, request: RequestMessage, channel: Channel): Promise<MockReply | undefined> {
    const control = new AbortController();
    const signal = channel.signal ? AbortSignal.any([control.signal, channel.signal]) : control.signal;
    const modern = META.revision in asObject(request.params._meta);
    const statusOf = (code: string | undefined) => (modern && MODERN_STATUS.get(code ?? '')) || 200;
    const send = (frame: string) => channel.send(oneLineJson(frame));
    this.running.set(request.id, control);
    try {
      const client = modern ? modernClient(request) : this.legacyClient(request);
      const push: Asking['push'] = (question, recorded) => this.push(question, recorded, send, signal);
      const reply = await this.answer({ ...request, ...client, text, signal, send, push });
      return signal.aborted
        ? undefined
        : { text: oneLineJson(reply), status: statusOf(textAt(reply, ['error', 'code'])) };
    } catch (thrown) {
      if (signal.aborted) return undefined;
      const error = thrown instanceof MockError ? thrown : new MockError(INTERNAL_ERROR, messageOf(thrown));
      return this.refuse(request.id, error, error.status ?? statusOf(String(error.code)));
    } finally {
      this.running.delete(request.id);
    }
  }

  private legacyClient({ method, params }: RequestMessage) {
    if (method === 'initialize') this.legacy = { capabilities: asObject(params.capabilities), logLevel: LOG_LEVELS[0] };
    if (!this.legacy && method !== 'ping')
      throw new MockError(
        INVALID_PARAMS,
        `a request needs "${META.revision}" in its _meta, or an initialize before it.`,
        undefined,
        400,
      );
    return { era: 'legacy' as const, capabilities: {}, ...this.legacy };
  }

  private async answer(asking: Asking): Promise<string> {
    const { mock } = this;
    const { era, method, params, id } = asking;
    if (era === 'modern' && LEGACY_ONLY.has(method))
      throw new MockError(METHOD_NOT_FOUND, `${method} is not part of ${MODERN_REVISION}.`);
    if (method === (era === 'modern' ? 'server/discover' : 'initialize')) {
      const agreed = LEGACY_REVISIONS.find((each) => each === params.protocolVersion) ?? LEGACY_REVISIONS[0];
      const { result, asRecorded } = mock.introduction(era, era === 'modern' ? MODERN_REVISION : agreed);
      return asRecorded ? `{"jsonrpc":"2.0","id":${id},"result":${result}}` : ownReply(mock, asking, result);
    }
    if (era === 'modern' && method === 'subscriptions/listen') return this.listen(asking);
    const needs = HOUSEKEEPING.get(method);
    if (!needs || !this.declares(asking, needs)) return new Playback(mock, asking).reply();
    if (method === 'logging/setLevel' && this.legacy) {
      const level = LOG_LEVELS.find((each) => each === params.level);
      if (!level) throw new MockError(INVALID_PARAMS, `the level is one of ${LOG_LEVELS.join(', ')}.`);
      this.legacy.logLevel = level;
    }
    return ownReply(mock, asking, '{}');
  }

  private declares({ era }: Asking, path: string[]): boolean {
    return Boolean(parseJson(textAt(this.mock.capabilities(era), path)));
  }

  /** Nothing changes in a mock, so after its acknowledgement the stream is silent. */
  private async listen(asking: Asking): Promise<string> {
    const wanted = asObject(asking.params.notifications);
    const agreed = Object.entries(LISTENABLE).filter(([, path]) => this.declares(asking, path));
    const notifications = JSON.stringify(Object.fromEntries(agreed.map(([name]) => [name, wanted[name] || undefined])));
    const params = `{"_meta":{"${META.subscription}":${asking.id}},"notifications":${notifications}}`;
    asking.send(`{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":${params}}`);
    await once(asking.signal, 'abort');
    return '{}';
  }

  private push(question: Question, recorded: string | undefined, send: Channel['send'], signal: AbortSignal) {
    const id = `"mock-${++this.pushes}"`;
    return new Promise<string | undefined>((resolve, reject) => {
      const withdraw = () => {
        this.pushed.delete(id);
        send(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${id}}}`);
        reject(new Error('The call was cancelled.'));
      };
      signal.throwIfAborted();
      signal.addEventListener('abort', withdraw);
      this.pushed.set(id, (result) => {
        this.pushed.delete(id);
        signal.removeEventListener('abort', withdraw);
        resolve(result);
      });
      send(recorded === undefined ? pushedRequest(question, id) : setAt(recorded, ['id'], id));
    });
  }
}

function modernClient({ params }: RequestMessage) {
  const {
    [META.revision]: requested,
    [META.capabilities]: capabilities,
    [META.logLevel]: level,
  } = asObject(params._meta);
  if (typeof requested !== 'string' || !isObject(capabilities))
    throw new MockError(
      INVALID_PARAMS,
      `a request’s _meta needs "${META.revision}" and "${META.capabilities}".`,
      undefined,
      400,
    );
  if (requested !== MODERN_REVISION)
    throw new MockError(
      UNSUPPORTED_REVISION,
      'unsupported protocol version.',
      JSON.stringify({ supported: [MODERN_REVISION], requested }),
      400,
    );
  if (level !== undefined && !LOG_LEVELS.some((each) => each === level))
    throw new MockError(INVALID_PARAMS, `the log level is one of ${LOG_LEVELS.join(', ')}.`);
  return { era: 'modern' as const, capabilities, logLevel: asString(level) };
}
