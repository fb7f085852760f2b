import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type ClientOptions, listAll, type Outcome, type Pages, Refusal, type Sent } from '@wirebench/engine';
import {
  asObject,
  isObject,
  type JsonObject,
  type ListKind,
  offersToolTasks,
  parseJson,
  REVISIONS,
  type ServerSpec,
  textAt,
} from '@wirebench/wire';
import { KeptTasks } from '../tasks/kept-tasks.ts';
import { TaskLines } from '../tasks/task-lines.ts';
import { EXIT, onInterrupt } from './exit.ts';
import { type Account, Failed, reportFailure, reportNoResult } from './failure.ts';
import type { RequestFlags } from './flags.ts';
import { Mentions } from './mentions.ts';
import { Rounds } from './rounds.ts';
import { signInHooks } from './sign-in.ts';
import { requiredSpec, rootsOf } from './target.ts';
import { complain, hideFromTerminal, print, printJson } from './terminal.ts';

const ROOTS_MS = 150;
const LATE_LIST_MS = 2000;

/** One command's use of one server, from starting it to ending it. */
export class Session {
  readonly client: Client;
  readonly mentions: Mentions;
  readonly keptTasks: KeptTasks;
  private readonly rounds: Rounds;
  private readonly taskLines?: TaskLines;
  /** Whether a task outlives the command. It does, unless the person cancels it or nobody would come back for it. */
  private keepTasks: boolean;
  private toolsListed = false;
  private stop!: (reason: unknown) => void;
  private readonly stopped = new Promise<never>((_, reject) => (this.stop = reject));

  static async of(flags: RequestFlags, command: string[] | undefined): Promise<Session> {
    return new Session(flags, await requiredSpec(flags, command));
  }

  /** An unattended command asks the person nothing, and leaves it to its report to mention faults. */
  constructor(
    private readonly flags: RequestFlags,
    spec: ServerSpec & Pick<ClientOptions, 'usualStartupMs'>,
    manner?: 'unattended',
  ) {
    this.rounds = new Rounds(flags, spec.target, manner === 'unattended');
    this.keepTasks = manner !== 'unattended';
    this.keptTasks = new KeptTasks(spec, () => this.client, complain);
    this.client = new Client(spec.target, {
      ...spec,
      record: flags.record,
      settings: { ...spec.settings, ...(flags.root && { roots: rootsOf(flags) }) },
      signIn: signInHooks(flags),
      taskKeeper: this.keepTasks ? this.keptTasks : undefined,
      onChange: manner === 'unattended' ? undefined : () => this.catchUp(),
      onRound: (round) => void this.rounds.take(round, this.client).catch(this.stop),
    });
    this.mentions = new Mentions(this.client);
    if (this.keepTasks) this.taskLines = new TaskLines(this.client);
    hideFromTerminal(this.client.recorder.masker);
  }

  /** Connects, does `work`, and ends the server whatever happens. Gives the exit code. */
  run(
    work: (session: Session) => Promise<number>,
    report = (account: Account) => reportFailure(account, this.flags.json),
  ): Promise<number> {
    const ended = Promise.race([this.connect().then(() => work(this)), this.stopped])
      .catch((error: unknown) => report(this.accountOf(error)))
      .finally(() => this.close())
      // A recording that was asked for by name is a result too.
      .then((code) => code || (this.flags.record !== undefined && this.client.recorder.file.loss ? EXIT.usage : code));
    onInterrupt((signal) => {
      this.rounds.close();
      if (signal === 'SIGINT') this.keepTasks = false;
      const left = this.keepTasks && this.client.tasks.busy;
      const message = `Interrupted, ${left ? 'but the task goes on' : 'so the request was cancelled'}.`;
      this.stop(new Failed({ kind: 'cancelled', message }));
      return ended;
    });
    return ended;
  }

  async list(kind: ListKind, enough?: () => boolean): Promise<Pages> {
    const pages = await this.unlessStopped(listAll(this.client.ready(), kind, enough));
    if (!pages.stoppedBy) this.mentions.listing(kind);
    return pages;
  }

  /** A tool's `inputSchema`, if the server lists the tool. */
  async inputSchema(name: string): Promise<JsonObject | undefined> {
    const definition = () => parseJson(this.client.toolDefinition(name));
    if (!this.toolsListed) {
      this.toolsListed = true;
      const { stoppedBy } = await this.list('tools', () => definition() !== undefined);
      if (stoppedBy?.kind === 'failure' && stoppedBy.failure.kind !== 'limit') throw new Failed(stoppedBy.failure);
      if (definition() === undefined)
        complain(
          `${stoppedBy ? 'Listing the tools failed' : `The server lists no tool "${name}"`}; calling it anyway.`,
        );
    }
    const { inputSchema } = asObject(definition());
    return isObject(inputSchema) ? inputSchema : undefined;
  }

  /** Takes a request through its rounds and prints how it ended. Gives the exit code. */
  async request(method: string, params: string | undefined, readable: (result: string) => string): Promise<number> {
    return this.await(await this.start(method, params), readable);
  }

  async start(method: string, params: string | undefined, detach?: boolean): Promise<Sent> {
    if (method === 'tools/call') await this.learnTool(asObject(parseJson(params)));
    return this.client.calls.start(method, params, { retry: this.rounds.retry, detach });
  }

  /** Waits for a call and prints how it ended. Gives the exit code. */
  async await({ seq, outcome }: Sent, readable: (result: string) => string): Promise<number> {
    const code = this.report(await this.unlessStopped(outcome), readable);
    this.rounds.conclude(this.client.recorder.folds.calls.byRequest.get(seq));
    return code;
  }

  /** Lists the tools for a command that makes many calls, if their definitions change how those are sent. */
  async learnTools(anyway = false): Promise<void> {
    if (!anyway && !this.mirrors && !offersToolTasks(this.client.capabilities)) return;
    this.toolsListed = true;
    if (this.client.lists.includes('tools')) await this.list('tools');
  }

  /** An export, a mock or a diff of a kept recording needs the tools. They are asked for last, so that the call cannot suffer. */
  async recordTools(): Promise<void> {
    const { client } = this;
    if (this.flags.record === undefined || this.toolsListed) return;
    if (client.state.status !== 'ready' || !client.lists.includes('tools')) return;
    const deadline = performance.now() + LATE_LIST_MS;
    await this.unlessStopped(listAll(client.ready(), 'tools', () => performance.now() > deadline, LATE_LIST_MS));
  }

  private get mirrors(): boolean {
    return this.client.target.transport === 'http' && this.client.ready().dialect.era === 'modern';
  }

  report(outcome: Outcome, readable: (result: string) => string): number {
    const { json } = this.flags;
    if (outcome.kind === 'failure' || outcome.message.kind === 'error') return reportNoResult(outcome, json);
    const result = textAt(outcome.text, ['result']) ?? '{}';
    if (json) printJson(result);
    else print(readable(result));
    if (outcome.message.result.isError !== true) return EXIT.fine;
    complain('The tool reported an error.');
    return EXIT.refused;
  }

  /** A definition can change how a call is sent: `x-mcp-header` on modern HTTP, and a legacy tool that needs a task. */
  private async learnTool({ name, arguments: args }: JsonObject): Promise<void> {
    const matters =
      (this.mirrors && Object.keys(asObject(args)).length > 0) || offersToolTasks(this.client.capabilities);
    if (matters && typeof name === 'string') await this.inputSchema(name);
  }

  private async connect(): Promise<void> {
    const failure = await this.unlessStopped(this.mentions.whileStarting(this.client.connect()));
    if (failure) throw new Failed(failure);
    const { era, revision } = this.client.ready().dialect;
    if (!REVISIONS.includes(revision))
      complain(`The server chose the unknown revision ${JSON.stringify(revision)}. A host would disconnect here.`);
    if (era === 'legacy' && this.flags.root) await this.unlessStopped(this.offerRoots());
  }

  /** A legacy server asks for roots once it is initialized, and gives no sign when it has applied them. */
  private async offerRoots(): Promise<void> {
    await this.client.ready().request('ping', undefined, { auto: true, timeoutMs: ROOTS_MS * 10 }).outcome;
    await sleep(ROOTS_MS);
  }

  /** Work that was overtaken by a stop must not go on to print a second ending. */
  unlessStopped<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.stopped, work]);
  }

  private accountOf(error: unknown): Account {
    const account = error instanceof Failed ? error.account : error instanceof Refusal ? error.trouble : undefined;
    if (!account) throw error;
    return { ...account, message: this.client.recorder.masker.text(account.message) };
  }

  private catchUp(): void {
    this.mentions.catchUp();
    this.taskLines?.catchUp();
  }

  async close(): Promise<void> {
    this.rounds.close();
    this.client.calls.cancelAll({ keepTasks: this.keepTasks });
    await this.client.close();
    this.client.recorder.file.close();
    this.taskLines?.finish();
    this.mentions.finish();
  }
}
