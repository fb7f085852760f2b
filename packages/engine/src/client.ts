import {
  CLIENT_FEATURES,
  type ClientSettings,
  type ConnectionState,
  HEADER_MISMATCH,
  type JsonObject,
  type ListKind,
  type Message,
  type Step,
  type Target,
  textAt,
  webUrl,
  type WireEvent,
} from '@wirebench/wire';
import { SignIn, type SignInHooks } from './auth/sign-in.ts';
import { CallRunner } from './calls.ts';
import { Changes, declaredLists } from './changes.ts';
import type { Connection, ConnectionListener } from './connection.ts';
import { Connector, type ConnectorOptions, DEFAULT_TIMEOUT_MS, STARTUP_MS } from './connector.ts';
import type { Cure } from './diagnosis/advice.ts';
import { watchForListening } from './diagnosis/listening.ts';
import { capabilitiesText, type DialectContext } from './eras.ts';
import { termsOf } from './handshake.ts';
import { isGarbledReply } from './garbled.ts';
import { Network } from './http/network.ts';
import { Inbox, type OpenRound } from './inbox.ts';
import { takePushed, withdrawPushed } from './pushed.ts';
import { Recorder } from './recording/recorder.ts';
import { Refusal } from './refusal.ts';
import type { TaskKeeper } from './tasks/host.ts';
import { Tasks } from './tasks/tasks.ts';
import type { Trouble } from './transports/transport.ts';

export interface ClientOptions extends ConnectorOptions {
  /** A new file to record to, in place of one in the home folder. */
  record?: string;
  signIn?: SignInHooks;
  /** Where the handles of open tasks are kept. */
  taskKeeper?: TaskKeeper;
  /** List the catalog on connecting, and keep it current. */
  live?: boolean;
  /** Called after every event and every change of state, so it must be cheap. */
  onChange?: (event?: WireEvent, message?: Message) => void;
  onRound?: (round: OpenRound) => void;
}

const isHeaderMismatch = ({ message, exchange }: Step) =>
  message?.kind === 'error' && message.error.code === HEADER_MISMATCH && exchange?.method === 'tools/call';

/** Wirebench's client of one server: one recording, across any number of restarts. */
export class Client {
  readonly recorder: Recorder;
  readonly inbox: Inbox;
  readonly calls = new CallRunner(this);
  readonly tasks: Tasks;
  readonly network: Network;
  /** For an HTTP server. */
  readonly signIn?: SignIn;
  settings: ClientSettings;
  /** The settings that were changed since the client was made. */
  changed: Partial<ClientSettings> = {};
  /** What applies each remedy of the last diagnosis. */
  cures: Cure[] = [];
  private status: ConnectionState = { status: 'closed' };
  private current?: Connection;
  private changes?: Changes;
  private readonly connector: Connector;
  /** Grows with each connect and close, so that an attempt that was overtaken can tell. */
  private attempt = 0;

  constructor(
    readonly target: Target,
    readonly options: ClientOptions = {},
  ) {
    this.recorder = new Recorder(target, options.record, (...step) => options.onChange?.(...step), options.secrets);
    this.settings = { features: [...CLIENT_FEATURES], roots: [], watched: [], ...options.settings };
    this.network = new Network(this.recorder, options.tls);
    if (target.transport === 'http') this.signIn = new SignIn(this, target.url);
    this.inbox = new Inbox((round) => {
      options.onChange?.();
      options.onRound?.(round);
    });
    this.tasks = new Tasks({
      recorder: this.recorder,
      inbox: this.inbox,
      settings: () => this.settings,
      startedAt: Math.floor(Date.now() - this.recorder.now()),
      timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      live: options.live === true,
      keeper: options.taskKeeper,
      ready: () => this.ready(),
    });
    const context: DialectContext = {
      settings: () => this.settings,
      logLevel: () => (this.capabilities.logging ? this.settings.logLevel : undefined),
      toolDefinition: (name) => this.toolDefinition(name),
      signInExtension: () => this.signIn?.extension,
    };
    const { recorder, network, signIn: authorizer, listener } = this;
    // The long start-up limit is for a server that has yet to answer, not for one that has answered badly.
    recorder.folds.observe((step) => this.status.status === 'connecting' && isGarbledReply(step) && this.doubtAll());
    // The tool's `x-mcp-header` parameters may have changed unannounced. The call itself is the person's to repeat.
    recorder.folds.observe((step) => isHeaderMismatch(step) && void this.changes?.relist(['tools']));
    this.connector = new Connector(options, context, { recorder, network, authorizer, listener });
  }

  get state(): ConnectionState {
    return this.status.status === 'connecting'
      ? { status: 'connecting', stderr: this.current?.stderr() ?? '' }
      : this.status;
  }

  get capabilities(): JsonObject {
    return this.recorder.folds.catalog.identity?.capabilities ?? {};
  }

  /** The lists to ask this server for. */
  get lists(): ListKind[] {
    return declaredLists(this.capabilities, this.settings);
  }

  /** A tool's JSON text as last listed, secrets included. */
  toolDefinition(name: string): string | undefined {
    const { masker, folds } = this.recorder;
    const text = folds.catalog.definition('tools', masker.text(name));
    return text && masker.restore(text);
  }

  /** Connects, or restarts. Gives the reason if that failed. */
  async connect(): Promise<Trouble | undefined> {
    const attempt = ++this.attempt;
    this.changes = undefined;
    this.become({ status: 'connecting', stderr: '' });
    await this.current?.close();
    // Certificates are read again, in case they were at fault.
    this.network.forgetRoutes();
    const declared = capabilitiesText(this.settings, 'legacy');
    const { startupMs = STARTUP_MS, timeoutMs = 0 } = this.options;
    const patient = startupMs !== STARTUP_MS || timeoutMs > STARTUP_MS;
    const stopWatching =
      this.target.transport === 'stdio' && !patient ? watchForListening(() => this.current) : undefined;
    const wanted = (opened: Connection) => {
      if (attempt === this.attempt) this.current = opened;
      return attempt === this.attempt;
    };
    const opening = this.connector.open(this.target, { pinned: this.options.protocol, wanted });
    const { connection, failure } = await opening.finally(stopWatching);
    if (failure || attempt !== this.attempt) {
      const diagnosed = failure && attempt === this.attempt ? await this.diagnose(failure, connection) : failure;
      if (diagnosed && attempt === this.attempt) this.failed(diagnosed);
      // A process that turned out to serve HTTP keeps running, so that the person can connect to it.
      if (!this.options.live || failure?.cause !== 'listens') await connection.close();
      return diagnosed;
    }
    const { era } = connection.dialect;
    // The capabilities may have been switched while `initialize` was on its way.
    if (era === 'legacy' && declared !== capabilitiesText(this.settings, era)) return this.connect();
    await this.opened(connection);
    return undefined;
  }

  ready(): Connection {
    if (this.status.status === 'ready' && this.current) return this.current;
    throw new Refusal(
      this.status.status === 'connecting'
        ? 'The server is still starting.'
        : 'The server is not connected. Restart it first.',
      this.status.status === 'failed' ? this.current?.trouble : undefined,
    );
  }

  async openFresh(url?: string): Promise<Connection> {
    if (url !== undefined && (this.target.transport !== 'http' || !webUrl(url)))
      throw new Refusal('A second URL must be http or https, and needs an HTTP server.');
    const used = this.current?.target ?? this.target;
    const target = url !== undefined && used.transport === 'http' ? { ...used, url } : used;
    this.recorder.masker.learn(target);
    const { attempt } = this;
    const { connection, failure } = await this.connector.open(target, {
      pinned: this.current?.dialect.revision,
      fresh: true,
      wanted: () => attempt === this.attempt,
    });
    if (!failure) return connection;
    await connection.close();
    const message = `The fresh connection failed. ${failure.message}`;
    throw new Refusal(message, { ...failure, message });
  }

  /** Gives the requests that are waiting only a little longer, unless the server shows progress on them. */
  doubtAll(): void {
    this.current?.doubtAll();
  }

  async relist(): Promise<void> {
    this.ready();
    await this.changes?.relist();
  }

  configure(change: Partial<ClientSettings>): void {
    const old = this.settings;
    this.settings = { ...old, ...change };
    this.changed = { ...this.changed, ...change };
    this.options.onChange?.();
    if (!this.tasks.enabled) void this.tasks.leave();
    if (this.status.status !== 'ready') return;
    const { era } = this.status;
    const redeclared = capabilitiesText(old, era) !== capabilitiesText(this.settings, era);
    // A legacy server hears the capabilities once, in `initialize`.
    if (redeclared && era === 'legacy') return void this.connect();
    if (redeclared || declaredLists(this.capabilities, old).length !== this.lists.length) void this.changes?.relist();
    if (change.roots && era === 'legacy' && this.settings.features.includes('roots'))
      this.current?.notify('notifications/roots/list_changed', undefined);
    this.changes?.apply(this.settings);
  }

  /** Ends every connection and process. The recording stays readable until `recorder.file.close()`. */
  async close(): Promise<void> {
    this.attempt++;
    if (this.tasks.busy) await this.tasks.leave();
    this.become({ status: 'closed' });
    this.inbox.drop(() => true, 'Wirebench closed the connection before this was answered.', true);
    await Promise.all([this.signIn?.close(), this.connector.closeAll()]);
    this.network.close();
    this.recorder.file.flush();
  }

  /** A session has begun: the server knows nothing of what was asked of it before. */
  private async opened(connection: Connection): Promise<void> {
    this.become({ status: 'ready', ...termsOf(connection), listed: false });
    if (!this.options.live) return;
    const changes = new Changes(connection, this.capabilities, () => this.lists);
    this.changes = changes;
    const listed = changes.relist();
    changes.apply(this.settings);
    await listed;
    if (this.changes === changes && this.status.status === 'ready') this.become({ ...this.status, listed: true });
  }

  private become(state: ConnectionState): void {
    this.status = state;
    this.options.onChange?.();
  }

  private async diagnose(trouble: Trouble, connection: Connection): Promise<Trouble> {
    const { diagnose } = await import('./diagnosis/diagnose.ts');
    const { diagnosis, cures } = diagnose({ ...this.options, target: this.target }, trouble, connection);
    this.cures = cures;
    // The sign-in's own checklist has the fix.
    const explained = trouble.kind === 'sign-in' && this.signIn?.state?.status === 'failed';
    return { ...trouble, diagnosis: explained ? { ...diagnosis, fix: '', remedies: [] } : diagnosis };
  }

  private failed({ kind, message, stderr, exit, cause, diagnosis }: Trouble): void {
    const failure = { kind, message: this.recorder.masker.text(message), stderr };
    if (!exit) this.recorder.record({ type: 'failure', ...failure });
    this.become({
      status: 'failed',
      failure,
      brief: exit ?? (cause === 'listens' ? 'serves HTTP' : 'failed'),
      diagnosis,
    });
  }

  private readonly listener: ConnectionListener = {
    message: (connection, seq, text, message: Message) => {
      if (message.kind === 'request') takePushed(this, connection, seq, text, message);
      else if (message.kind !== 'notification' || message.method === 'notifications/progress') return;
      else if (message.method === 'notifications/cancelled') {
        const id = textAt(text, ['params', 'requestId']) ?? '';
        withdrawPushed(this, connection, id);
        connection.streamEnded(id);
      } else if (connection === this.current) this.changes?.notified(message.method);
    },
    paused: (connection) => this.inbox.rounds.some((round) => round.by === 'push' && round.connection === connection),
    closed: (connection, trouble) => {
      queueMicrotask(() => {
        this.inbox.drop((round) => round.by === 'push' && round.connection === connection, trouble.message);
        void this.connector.close(connection);
      });
      if (connection === this.current && this.status.status === 'ready') this.failed(trouble);
    },
    reached: (connection, trouble) => {
      const { status } = this;
      const unreachable = trouble && this.recorder.masker.text(trouble.message);
      if (connection === this.current && status.status === 'ready' && status.unreachable !== unreachable)
        this.become({ ...status, unreachable });
    },
    renew: async (connection) => {
      const failure = await this.connector.renew(connection);
      if (!failure && connection === this.current) void this.opened(connection);
      return failure;
    },
  };
}
