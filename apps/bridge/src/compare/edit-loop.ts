// Follows one server through its restarts: what each changed, and the last call again.
import { existsSync } from 'node:fs';
import { type Client, Refusal } from '@wirebench/engine';
import {
  type Call,
  type CatalogSnapshot,
  type ConnectionState,
  callChange,
  catalogChanges,
  catalogGaps,
  type EditLoopState,
  type RestartReport,
  roundsOf,
  shownChanges,
  snapshotOf,
  type WatchSettings,
} from '@wirebench/wire';
import { isDestructive } from '../server/destructive.ts';
import type { RunAgain } from './run-again.ts';
import { Watching } from './watching.ts';

/** What a terminal is told. */
export type News =
  | { kind: 'changed'; cause: string }
  | { kind: 'problem'; message: string }
  | { kind: 'failed'; connection: Extract<ConnectionState, { status: 'failed' }> }
  | { kind: 'recovered' | 'asks' }
  | { kind: 'restarted' | 'ran'; report: RestartReport };

// An HTTP server restarts by itself after a save, and is out of reach meanwhile.
const HTTP_TRIES = 10;
const HTTP_RETRY_MS = 500;

export class EditLoop {
  report?: RestartReport;
  onNews?: (news: News) => void;
  private readonly watching: Watching;
  private rerun = false;
  private version = 0;
  private phase: 'starting' | 'up' | 'down' = 'starting';
  /** The catalog of the last start that got as far as listing it, while a restart is under way. */
  private before?: CatalogSnapshot;
  private cause?: string;
  private triesLeft = 0;
  private retry?: NodeJS.Timeout;
  private last?: Call;
  private again?: RunAgain;

  constructor(
    private readonly client: Client,
    private readonly host: { restart(): void; changed(): void },
  ) {
    this.watching = new Watching(client, {
      busy: () => this.phase === 'starting' || this.again?.call?.status === 'running',
      onChange: (cause) => {
        this.cause = cause;
        this.triesLeft = client.target.transport === 'http' ? HTTP_TRIES : 0;
        this.onNews?.({ kind: 'changed', cause });
        host.restart();
      },
      onProblem: (message) => this.announce({ kind: 'problem', message }),
    });
  }

  get state(): EditLoopState {
    const { paths, problem } = this.watching;
    return { paths, problem, rerun: this.rerun, report: this.report && this.version };
  }

  async configure({ paths, rerun }: WatchSettings): Promise<void> {
    await this.watching.set(paths);
    this.rerun = rerun;
    this.host.changed();
  }

  /** Goes on watching for a server that this one replaces. A path that has gone must not fail the replacing. */
  async inherit(settings: WatchSettings): Promise<void> {
    await this.configure({ ...settings, paths: settings.paths.filter(existsSync) });
  }

  /** Called whenever the connection changes, or a round begins to wait. */
  check(): void {
    const connection = this.client.state;
    if (connection.status === 'connecting' && this.phase !== 'starting') this.began();
    else if (connection.status === 'ready' && connection.listed && this.phase === 'starting') void this.cameUp();
    else if (connection.status === 'failed' && this.phase === 'starting') this.failed(connection);
    else if (connection.status === 'closed') this.close();
    // The round is still being handed over.
    if (this.again?.call?.status === 'waiting')
      queueMicrotask(() => this.again?.answer() && this.onNews?.({ kind: 'asks' }));
  }

  async runAgain(): Promise<number> {
    const { RunAgain } = await import('./run-again.ts');
    const { report, last, client } = this;
    if (!report || !last) throw new Refusal('No call is on offer: the server has restarted since.');
    const again = new RunAgain(client, last);
    const { call } = again;
    if (!call) throw new Refusal('The call could not be sent.');
    this.again = again;
    this.watching.stirred();
    this.show({ ...report, again: { seq: call.seq, status: 'running' } });
    void again.ended.then(() => {
      if (this.again !== again || !this.report || this.phase === 'starting') return;
      this.again = undefined;
      this.watching.stirred();
      const change = callChange(client.recorder, last, call);
      const [shown] = shownChanges(change ? [change] : []).first;
      const report = { ...this.report, again: { seq: call.seq, status: call.status, change: shown } };
      this.show(report);
      this.onNews?.({ kind: 'ran', report });
    });
    return call.seq;
  }

  dismiss(): void {
    this.show(undefined);
  }

  private close(): void {
    clearTimeout(this.retry);
    void this.watching.set([]);
  }

  private began(): void {
    clearTimeout(this.retry);
    if (this.phase === 'up') this.before = this.snapshot();
    this.phase = 'starting';
    this.report = undefined;
  }

  private failed(connection: Extract<ConnectionState, { status: 'failed' }>): void {
    this.phase = 'down';
    this.watching.stirred();
    if (connection.failure.kind === 'transport' && this.triesLeft-- > 0)
      this.retry = setTimeout(() => this.host.restart(), HTTP_RETRY_MS);
    else this.onNews?.({ kind: 'failed', connection });
  }

  private async cameUp(): Promise<void> {
    const { before, cause, again } = this;
    this.phase = 'up';
    this.before = this.cause = this.again = undefined;
    this.triesLeft = 0;
    this.watching.stirred();
    if (!before) return cause ? this.onNews?.({ kind: 'recovered' }) : undefined;
    const after = this.snapshot();
    const { lastCallOf } = await import('./run-again.ts');
    if (this.phase !== 'up') return;
    const latest = lastCallOf(this.client);
    // A run that this restart cut short has neither all the answers nor a result to compare with.
    if (latest !== again?.call || latest?.reply) this.last = latest;
    const { last } = this;
    const answers = (last ? roundsOf(this.client.recorder.folds.calls, last) : []).filter(
      ({ answer, silent }) => answer && !silent,
    ).length;
    const report: RestartReport = {
      cause,
      catalog: shownChanges([...catalogChanges(before, after)]),
      gaps: catalogGaps(before, after, ['the old server', 'the new server']),
      last: last && {
        seq: last.seq,
        method: last.method,
        name: last.name,
        answers,
        destructive: isDestructive(this.client, last.method, last.name),
      },
    };
    this.show(report);
    this.onNews?.({ kind: 'restarted', report });
    // What the person stopped is not started again for them. A refusal means that the server has gone again.
    if (this.rerun && last && last.failure?.kind !== 'cancelled') await this.runAgain().catch(() => {});
  }

  private snapshot(): CatalogSnapshot {
    return snapshotOf(this.client.recorder.folds.catalog, this.client.recorder);
  }

  private show(report: RestartReport | undefined): void {
    this.report = report;
    this.version++;
    this.host.changed();
  }

  private announce(news: News): void {
    this.onNews?.(news);
    this.host.changed();
  }
}
