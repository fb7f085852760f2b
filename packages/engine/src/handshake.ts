// Finds out which era a server speaks, and opens the connection in it.
import {
  asString,
  eraOf,
  isModernCode,
  LEGACY_REVISIONS,
  MODERN_REVISION,
  objectText,
  REVISIONS,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import type { Connection } from './connection.ts';
import { within } from './deadline.ts';
import { CLIENT_INFO, capabilitiesText, type DialectContext, legacyDialect, modernDialect } from './eras.ts';
import {
  commonLegacy,
  errorOf,
  isModern,
  knowsNoInitialize,
  mayBeSse,
  offered,
  refusedWith,
  resultOf,
  troubleOf,
} from './opening-replies.ts';
import type { Outcome } from './pending.ts';
import type { Trouble } from './transports/transport.ts';

// How long `server/discover` gets to itself. After that `initialize` joins it, and either may win.
const PROBE_MS = 2000;
// An HTTP server that has not begun its response is more likely starting than ignoring the probe.
const COLD_START_MS = 8000;
const SETTLE_MS = 1000;
// A server that reads both at once may answer them in either order.
const OVERTAKEN_MS = 100;

export interface HandshakeOptions {
  /** A revision, or undefined to detect it. */
  pinned?: string;
  startupMs: number;
  context: DialectContext;
  /** The connection is a second one, beside the current one. */
  fresh?: true;
  /** Opens a new connection, closing the one before it; with `sse`, over the HTTP+SSE transport. */
  open(sse?: true): Promise<Connection>;
}

export type Handshake = { connection: Connection; failure?: Trouble };

class Negotiation {
  connection!: Connection;

  constructor(private readonly options: HandshakeOptions) {}

  async run(): Promise<Trouble | undefined> {
    const { pinned } = this.options;
    this.connection = await this.options.open();
    const { target } = this.connection;
    const only = target.transport === 'http' ? target.only : 'streamable';
    if (only === 'sse' && pinned !== MODERN_REVISION) return this.legacy(pinned);
    const failure = await (pinned !== undefined && eraOf(pinned) === 'legacy' ? this.legacy(pinned) : this.detect());
    if (only || !failure || pinned === MODERN_REVISION || !mayBeSse(failure)) return failure;
    await this.reopen(
      'The server did not take initialize as a POST, so the deprecated HTTP+SSE transport is tried.',
      true,
    );
    const second = await this.legacy(pinned);
    return second?.cause === 'not-sse' ? failure : second;
  }

  async legacy(revision?: string): Promise<Trouble | undefined> {
    return this.finishLegacy(await this.initialize(revision));
  }

  private async detect(): Promise<Trouble | undefined> {
    const { startupMs } = this.options;
    const began = performance.now();
    const probing = this.probe();
    const probe = await (this.options.pinned === undefined ? this.unlessSilent(probing) : probing);
    return probe ? this.afterProbe(probe) : this.race(probing, startupMs - (performance.now() - began));
  }

  /** A server that has asked for a sign-in is not ignoring the probe. */
  private async unlessSilent(probing: Promise<Outcome>): Promise<Outcome | undefined> {
    const { connection } = this;
    if (connection.target.transport === 'http') {
      const responding = new Promise<void>((resolve) => (connection.onResponse = resolve));
      await within(
        Math.min(COLD_START_MS, Math.max(this.options.startupMs / 2 - PROBE_MS, 0)),
        Promise.race([responding, probing]),
      );
    }
    return (await within(PROBE_MS, probing)) ?? (connection.authorizer?.waiting ? probing : undefined);
  }

  private probe(): Promise<Outcome> {
    this.connection.dialect = modernDialect(MODERN_REVISION, this.options.context);
    return this.ask('server/discover', undefined);
  }

  private initialize(revision: string = LEGACY_REVISIONS[0], timeoutMs?: number): Promise<Outcome> {
    this.connection.dialect = legacyDialect(revision, this.options.context);
    const capabilities = capabilitiesText(this.options.context.settings(), 'legacy');
    return this.ask(
      'initialize',
      objectText([
        ['protocolVersion', JSON.stringify(revision)],
        ['capabilities', capabilities],
        ['clientInfo', CLIENT_INFO],
      ]),
      timeoutMs,
    );
  }

  private ask(method: string, params: string | undefined, timeoutMs = this.options.startupMs): Promise<Outcome> {
    return this.connection.request(method, params, { auto: true, fresh: this.options.fresh, timeoutMs }).outcome;
  }

  private async reopen(why: string, sse?: true): Promise<void> {
    this.connection.recorder.record({ type: 'note', text: why });
    this.connection = await this.options.open(sse);
  }

  private async afterProbe(first: Outcome): Promise<Trouble | undefined> {
    // An instance that is being upgraded may refuse a revision that it lists. The specification says to ask again.
    const listed = errorOf(first)?.code === UNSUPPORTED_REVISION && offered(first).includes(MODERN_REVISION);
    const probe = listed ? await this.probe() : first;
    if (isModern(probe)) return this.finishModern();
    const trouble = troubleOf(probe);
    const names = offered(probe);
    const common = commonLegacy(probe);
    const unreachable = trouble && !trouble.exit && !trouble.answered && trouble.httpStatus === undefined;
    if (
      unreachable ||
      trouble?.kind === 'sign-in' ||
      trouble?.cause === 'redirect' ||
      trouble?.cause === 'old-transport'
    )
      return trouble;
    if (names.length > 0 && !names.includes(MODERN_REVISION) && (this.options.pinned !== undefined || !common))
      return this.noCommonRevision(names);
    const code = errorOf(probe)?.code;
    if (isModernCode(code) && code !== UNSUPPORTED_REVISION)
      return { ...refusedWith('server/discover', probe), cause: 'modern-error' };
    if (this.options.pinned !== undefined) {
      const refusal = refusedWith('server/discover', probe);
      return {
        ...refusal,
        cause:
          (refusal.answered || refusal.httpStatus === 400) && refusal.kind === 'transport' ? 'revision' : refusal.cause,
        message: `${refusal.message} (The revision is pinned to ${MODERN_REVISION}.)`,
      };
    }
    const failure = await this.fallBack(trouble?.exit ? probe : await this.initialize(common), common);
    return failure && !failure.exit && errorOf(probe)
      ? { ...failure, message: `${failure.message} (${refusedWith('server/discover', probe).message})` }
      : failure;
  }

  /** Some legacy servers exit on a method that they do not know, at once or on the next line. */
  private async fallBack(outcome: Outcome, revision?: string): Promise<Trouble | undefined> {
    if (!troubleOf(outcome)?.exit) return this.finishLegacy(outcome);
    await this.reopen(
      'The server exited after server/discover, as some legacy servers do. Starting it again with initialize.',
    );
    return this.finishLegacy(await this.initialize(revision));
  }

  /** Silence means a legacy server that ignores the probe, or any server that is slow to start. */
  private async race(probing: Promise<Outcome>, leftMs: number): Promise<Trouble | undefined> {
    const initializing = this.initialize(undefined, Math.max(leftMs, SETTLE_MS));
    const first = await Promise.race([probing.then((probe) => (isModern(probe) ? probe : initializing)), initializing]);
    // An HTTP server that refuses initialize does answer requests, however long its cold start takes.
    const patient = knowsNoInitialize(first) || (this.connection.target.transport === 'http' && !resultOf(first));
    const probe = await (patient ? probing : within(resultOf(first) ? OVERTAKEN_MS : PROBE_MS, probing));
    if (!probe || !isModern(probe)) return this.fallBack(first);
    if (this.connection.target.transport === 'http' && !resultOf(first)) return this.finishModern();
    const second = await within(SETTLE_MS, initializing);
    if (!second || errorOf(second)) return this.finishModern();
    await this.reopen(
      'The server was slow to start and speaks both eras, so it may have settled on the legacy one. Starting it again.',
    );
    return this.afterProbe(await this.probe());
  }

  private finishModern(): undefined {
    this.connection.dialect = modernDialect(MODERN_REVISION, this.options.context);
  }

  private noCommonRevision(theirs: string[]): Trouble {
    const ours = this.options.pinned ?? REVISIONS.join(', ');
    const message = `No common revision: the server speaks ${theirs.join(', ')}, and Wirebench offered ${ours}.`;
    return { kind: 'transport', cause: 'revision', answered: true, message };
  }

  private async finishLegacy(first: Outcome): Promise<Trouble | undefined> {
    const { pinned } = this.options;
    // Some servers refuse a revision that they do not know, and list their own, where most would just name one.
    const other = pinned === undefined && errorOf(first) ? commonLegacy(first) : undefined;
    const outcome = other ? await this.initialize(other) : first;
    const result = resultOf(outcome);
    const theirs = offered(outcome);
    if (!result && theirs.length > 0 && !theirs.some((each) => (pinned ? each === pinned : REVISIONS.includes(each))))
      return this.noCommonRevision(theirs);
    if (!result) return refusedWith('initialize', outcome);
    const revision = asString(result.protocolVersion) ?? this.connection.dialect.revision;
    if (pinned !== undefined && revision !== pinned) {
      return {
        kind: 'transport',
        cause: 'revision',
        answered: true,
        message: `The revision is pinned to ${pinned}, but the server answered with ${revision}.`,
      };
    }
    this.connection.dialect = legacyDialect(revision, this.options.context);
    // A server drops what it pushes before its stream is open. Asked for first, it is there when the next step ends.
    this.connection.listen();
    // Over HTTP a later request could overtake this one.
    await within(SETTLE_MS, this.connection.notify('notifications/initialized', undefined).delivered);
    return undefined;
  }
}

export async function handshake(options: HandshakeOptions): Promise<Handshake> {
  const negotiation = new Negotiation(options);
  let failure = (await negotiation.run()) ?? negotiation.connection.trouble;
  const { connection } = negotiation;
  connection.dropOpening();
  if (failure?.kind === 'timeout') {
    const message = `The server did not answer within the start-up limit of ${options.startupMs / 1000} s.`;
    failure = { ...failure, message };
  }
  if (failure) {
    // Masked before it is cut, since part of a secret would not be recognised.
    const message = connection.recorder.masker.text(failure.message).slice(0, 1000);
    failure = { ...failure, message, stderr: failure.stderr ?? (connection.stderr() || undefined) };
  } else recordReady(connection);
  return { connection, failure };
}

/** Opens a new session on a legacy HTTP connection whose server has ended the last one. */
export async function reinitialize(
  connection: Connection,
  options: Omit<HandshakeOptions, 'open'>,
): Promise<Trouble | undefined> {
  connection.recorder.record({
    type: 'note',
    text: 'The server no longer knows this session, so a new one is opened.',
  });
  const negotiation = new Negotiation({ ...options, open: async () => connection });
  negotiation.connection = connection;
  const failure = await negotiation.legacy(connection.dialect.revision);
  if (failure)
    return { ...failure, message: `The session has ended, and no new one could be opened. ${failure.message}` };
  recordReady(connection);
  return undefined;
}

/** What a handshake has settled. */
export function termsOf({ dialect: { era, revision }, target }: Connection) {
  return { era, revision, sse: (target.transport === 'http' && target.only === 'sse') || undefined };
}

function recordReady(connection: Connection): void {
  connection.recorder.record({ type: 'ready', conn: connection.conn, ...termsOf(connection) });
}
