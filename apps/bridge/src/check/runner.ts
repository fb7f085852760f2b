// A check's traffic, for the command line and the page alike. What is wrong with the answers is for the rules to say.
import {
  type Client,
  DEFAULT_TIMEOUT_MS,
  frameText,
  listAll,
  listedSkills,
  listenParams,
  type Outcome,
  readSkillFile,
  Refusal,
  type Trouble,
  within,
  withMeta,
} from '@wirebench/engine';
import {
  ENDLESS_PAGES,
  harmlessMethod,
  isEmptyPage,
  PROBE_NAMES,
  PROBES,
  type ProbeName,
  type ProbeRequest,
  type ProbeSetting,
  probeLink,
} from '@wirebench/rules';
import {
  APP_HINTS,
  appUriOf,
  asArray,
  eraOf,
  filesOfSkill,
  type JsonObject,
  type ListKind,
  LONGEST_TIMER_MS,
  namedParams,
  parseJson,
} from '@wirebench/wire';

type Step = [name: string, work: () => Promise<void>];
type Connection = ReturnType<Client['ready']>;

export interface CheckPlan {
  /** The only tools to call. `args` is JSON text. */
  calls?: { tool: string; args: string }[];
  /** Read every file of every listed skill, so that the rules verify it. */
  skills?: boolean;
  onStep?(step: string): void;
  onCall?(tool: string, outcome: Outcome): void;
}

export interface CheckRun {
  probes: number;
  /** How many files of skills were read, if that was asked for. */
  skillFiles?: number;
  /** Why the check ended early, if it did. */
  stopped?: string;
  /** What became of the first list or call that brought nothing to check. */
  gap?: Trouble;
}

/** Unlike a tool, a list has no reason to be slow. */
const LISTING_MS = 15_000;
/** A probe gets this long, or several times what the server's slowest list took if that is longer. */
const PROBE_MS = 2000;
const SLOW_FACTOR = 4;
const SILENCES_PER_CALL = 10;
/** So few tools may be shuffled into the same order by chance, so they are listed more often. */
const FEW_TOOLS = 8;
const RELISTS_OF_FEW = 4;
const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';

class Check {
  private readonly run: CheckRun = { probes: 0 };
  private readonly lists: ListKind[] = [];
  private probeMs = PROBE_MS;

  constructor(
    private readonly client: Client,
    private readonly plan: CheckPlan,
  ) {}

  async all(): Promise<CheckRun> {
    const steps: Step[] = [
      ...this.client.lists.map((kind): Step => [`listing ${kind}`, () => this.list(kind)]),
      ['subscribing', () => this.subscribe()],
      ['reading apps', () => this.readApps()],
      ...(this.plan.calls ?? []).map(({ tool, args }): Step => [`calling ${tool}`, () => this.call(tool, args)]),
      ...(this.plan.skills ? [['reading the skills’ files', () => this.readSkills()] satisfies Step] : []),
      ['listing tools again', () => this.relist()],
      ...PROBE_NAMES.map((name): Step => [`probing ${name}`, () => this.probe(name)]),
    ];
    for (const [step, work] of steps) {
      this.plan.onStep?.(step);
      try {
        await work();
        await this.revive();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.run.stopped = `The check stopped after ${step}. ${error.message}`;
        break;
      }
    }
    return this.run;
  }

  /** Starts the server again if it has gone or, with `anyway`, if it no longer answers. */
  private async revive(anyway = false): Promise<void> {
    const { status } = this.client.state;
    if (status === 'ready' && !anyway) return;
    if (status === 'closed') throw new Refusal('The server was closed.');
    const failure = await this.client.connect();
    if (failure) throw new Refusal(`The server did not come back. ${failure.message}`);
  }

  private pages(kind: ListKind) {
    let empty = 0;
    const endless = (page: JsonObject) => (empty = isEmptyPage(kind, page) ? empty + 1 : 0) > ENDLESS_PAGES;
    return listAll(this.client.ready(), kind, endless, this.client.options.timeoutMs ?? LISTING_MS);
  }

  private async list(kind: ListKind): Promise<void> {
    const began = performance.now();
    const { pages, stoppedBy } = await this.pages(kind);
    if (stoppedBy) return this.noteGap(stoppedBy);
    this.lists.push(kind);
    this.probeMs = Math.max(this.probeMs, (SLOW_FACTOR * (performance.now() - began)) / pages.length);
  }

  private async readApps(): Promise<void> {
    const { items } = this.client.recorder.folds.catalog.listings.tools;
    const shown = items.filter(({ hints }) => hints?.includes(APP_HINTS.shows));
    for (const uri of new Set(shown.map(({ key }) => appUriOf(parseJson(this.client.toolDefinition(key)))))) {
      if (!uri?.startsWith('ui://')) continue;
      const outcome = await this.client.ready().request('resources/read', JSON.stringify({ uri }), { auto: true })
        .outcome;
      if (outcome.kind === 'failure') return this.noteGap(outcome);
    }
  }

  private async relist(): Promise<void> {
    if (!this.lists.includes('tools')) return;
    const { length } = this.client.recorder.folds.catalog.listings.tools.items;
    for (let left = length > 1 && length <= FEW_TOOLS ? RELISTS_OF_FEW : 1; left > 0; left--) {
      const { stoppedBy } = await this.pages('tools');
      if (stoppedBy) return this.recover(stoppedBy);
    }
  }

  /** The subscription stays open, so that the changes which the calls bring are judged too. The page has its own. */
  private async subscribe(): Promise<void> {
    const { capabilities, options, recorder } = this.client;
    const connection = this.client.ready();
    const params = listenParams(capabilities);
    if (!params || options.live || connection.dialect.era !== 'modern') return;
    const acknowledged = new Promise((resolve) =>
      recorder.folds.observe(({ message }) => {
        if (message?.kind === 'notification' && message.method === ACKNOWLEDGED) resolve(message);
      }),
    );
    const { seq, outcome } = connection.request('subscriptions/listen', params, { auto: true });
    if (await within(this.probeMs, Promise.race([acknowledged, outcome]))) return;
    connection.cancel(seq, { kind: 'timeout', message: 'The server did not acknowledge the subscription.' });
    await this.recover(await outcome);
  }

  private async call(tool: string, args: string): Promise<void> {
    const params = namedParams(tool, args);
    // A task is never silent for long, so one that does not end needs a limit of its own.
    const limitMs = Math.min(
      SILENCES_PER_CALL * (this.client.options.timeoutMs ?? DEFAULT_TIMEOUT_MS),
      LONGEST_TIMER_MS,
    );
    const outcome = await this.client.calls.start('tools/call', params, { limitMs }).outcome;
    this.plan.onCall?.(tool, outcome);
    await this.noteGap(outcome);
  }

  private async readSkills(): Promise<void> {
    const { client, run } = this;
    run.skillFiles = 0;
    // A nested skill's files are in two manifests, and one read is held against both.
    for (const uri of new Set(listedSkills(client).flatMap(filesOfSkill))) {
      const outcome = await readSkillFile(client, uri);
      // The entries would not hold for a server that was started again.
      if (outcome.kind === 'failure') return this.noteGap(outcome);
      run.skillFiles++;
    }
  }

  private noteGap(outcome: Outcome): Promise<void> {
    if (outcome.kind === 'failure' && outcome.failure.kind !== 'cancelled') this.run.gap ??= outcome.failure;
    if (outcome.kind === 'reply' && outcome.httpStatus === 401)
      this.run.gap ??= { kind: 'sign-in', message: 'The server asks for credentials, with HTTP 401.' };
    return this.recover(outcome);
  }

  private async probe(name: ProbeName): Promise<void> {
    const requests: ProbeRequest[] = PROBES[name].requests(this.setting());
    if (requests.length > 0) this.run.probes++;
    for (const request of requests) {
      if (request.apart) return this.apart(name, request);
      const outcome = await this.send(this.client.ready(), probeLink(name), request);
      if (outcome.kind === 'failure' && outcome.failure.httpStatus === undefined) return this.recover(outcome);
    }
  }

  private async apart(name: ProbeName, request: ProbeRequest): Promise<void> {
    // A server that holds a port or a lock cannot run twice, and that is no fault.
    const fresh = await this.client.openFresh().catch(() => undefined);
    if (fresh) await this.send(fresh, probeLink(name), request).finally(() => fresh.close());
    else this.run.probes--;
  }

  /** After a request that got no reply: a server that is stuck or gone would be blamed for every later one too. */
  private async recover(outcome: Outcome): Promise<void> {
    if (outcome.kind !== 'failure' || this.client.state.status !== 'ready') return;
    if (outcome.failure.kind !== 'timeout' && outcome.failure.kind !== 'transport') return;
    const request = { method: harmlessMethod(this.setting()) };
    const { kind } = await this.send(this.client.ready(), 'probe:still-there', request, this.probeMs / 2);
    await this.revive(kind === 'failure');
  }

  private setting(): ProbeSetting {
    const { dialect, target } = this.client.ready();
    const offered = asArray(this.client.recorder.folds.catalog.identity?.supportedVersions);
    return {
      revision: dialect.revision,
      transport: target.transport === 'stdio' ? 'stdio' : target.only === 'sse' ? 'sse' : 'streamable',
      lists: this.lists,
      dual: offered.some((each) => typeof each === 'string' && eraOf(each) === 'legacy'),
    };
  }

  private send(connection: Connection, experiment: string, request: ProbeRequest, waitMs = this.probeMs) {
    const { method, params, meta, headers } = request;
    const changes = Object.entries(meta ?? {}).map(([key, value]) => [key, JSON.stringify(value)] as const);
    const entries = meta === null ? [] : [...new Map([...connection.dialect.meta(), ...changes])];
    // Past every id so far, and `exact` keeps later ones past it.
    const id = String(this.client.recorder.folds.seq + 1);
    const text = frameText({ id, method: JSON.stringify(method), params: withMeta(JSON.stringify(params), entries) });
    const timeoutMs = Math.min(Math.round(waitMs), this.client.options.timeoutMs ?? Infinity);
    return connection.send(text, { exact: true, experiment, timeoutMs, headers }).outcome;
  }
}

/** Lists everything, makes the named calls, and probes. The client must be connected. */
export const runCheck = (client: Client, plan: CheckPlan = {}): Promise<CheckRun> => new Check(client, plan).all();
