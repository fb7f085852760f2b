import { type ConnectOptions, MODERN_REVISION, type Target } from '@wirebench/wire';
import { Connection, type ConnectionContext } from './connection.ts';
import { type DialectContext, modernDialect } from './eras.ts';
import { type Handshake, handshake, reinitialize } from './handshake.ts';
import type { Trouble } from './transports/transport.ts';

export const DEFAULT_TIMEOUT_MS = 60_000;
export const STARTUP_MS = 180_000;
/** However short the timeout, a process has time to start, and a server that ignores the probe to be asked again. */
const LEAST_STARTUP_MS = { stdio: 10_000, http: 3000 };

export interface ConnectorOptions extends ConnectOptions {
  /** In place of the long default for the start. */
  usualStartupMs?: number;
}

/** The long default allows for a download or a cold start. A person who sets a timeout means the start as well. */
const startupLimit = (
  { transport }: Target,
  { timeoutMs, startupMs, usualStartupMs = STARTUP_MS }: ConnectorOptions,
): number => startupMs ?? (timeoutMs === undefined ? usualStartupMs : Math.max(timeoutMs, LEAST_STARTUP_MS[transport]));

export interface Opening {
  /** A revision, or undefined to detect it. */
  pinned?: string;
  fresh?: true;
  /** Hears of each connection that the handshake needs, before it is opened. False means that it is not wanted. */
  wanted(connection: Connection): boolean;
}

/** Opens a client's connections, numbers them and their requests, and keeps them until they have ended. */
export class Connector {
  private readonly connections = new Set<Connection>();
  private readonly shared: ConnectionContext;
  private lastConn = 0;

  constructor(
    private readonly options: ConnectorOptions,
    private readonly context: DialectContext,
    shared: Omit<ConnectionContext, 'ids' | 'timeoutMs'>,
  ) {
    this.shared = { ...shared, ids: { last: 0 }, timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS };
  }

  open(target: Target, opening: Opening): Promise<Handshake> {
    const { context, shared } = this;
    let last: Connection | undefined;
    const open = async (sse?: true) => {
      await last?.close();
      const used: Target = sse && target.transport === 'http' ? { ...target, only: 'sse' } : target;
      const connection = new Connection(++this.lastConn, used, modernDialect(MODERN_REVISION, context), shared);
      last = connection;
      this.connections.add(connection);
      await (opening.wanted(connection) ? connection.open() : connection.close());
      return connection;
    };
    const { pinned, fresh } = opening;
    return handshake({ pinned, fresh, startupMs: startupLimit(target, this.options), context, open });
  }

  /** Opens a new session on a connection whose server has ended the last one. */
  renew(connection: Connection): Promise<Trouble | undefined> {
    const { context, options } = this;
    const startupMs = startupLimit(connection.target, options);
    return reinitialize(connection, { context, startupMs, pinned: options.protocol });
  }

  async close(connection: Connection): Promise<void> {
    await connection.close();
    this.connections.delete(connection);
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.connections].map((connection) => this.close(connection)));
  }
}
