import type { EventMarks, FindingsState, FindingViews, Folds, Step } from '@wirebench/wire';

type Rules = typeof import('@wirebench/rules');
type Loaded = { findings: InstanceType<Rules['Findings']> } & ReturnType<Rules['createFindingViews']>;

/** The page gets this long to paint a launch or a large frame before the rules read it. */
const HEAD_START_MS = 400;
/** A frame up to this long is judged at once. */
const SMALL_CHARS = 32 * 1024;
/** No more than this is held back, since each step keeps its payload in memory. */
const MOST_WAITING = 2000;
const MOST_WAITING_CHARS = 32 * 2 ** 20;
/** A catalog that never stops changing must not keep the rules away. */
const MOST_POSTPONEMENTS = 10;
const SLICE_MS = 15;

/** One open server's findings. The rules are loaded late and run behind the page, so that they delay nothing. */
export class LiveFindings implements EventMarks {
  private readonly muted = new Set<string>();
  private check?: FindingsState['check'];
  private loaded?: Loaded;
  private loading?: Promise<Loaded>;
  private waiting: Step[] = [];
  private waitingChars = 0;
  private postponements = 0;
  private timer?: NodeJS.Timeout;
  /** Counts mutes and late readings, which change the marks of rows that are already there. */
  private turns = 0;
  private counted?: { epoch: number; counts: FindingsState['counts'] };

  constructor(
    private readonly folds: Folds,
    private readonly changed: () => void,
    private readonly storedMutes: () => Promise<string[]>,
  ) {
    folds.observe((step) => this.take(step));
  }

  get epoch(): number {
    return this.turns + (this.loaded?.findings.all.length ?? 0);
  }

  /** An item's findings also end with its listing. */
  get version(): number {
    const version = this.loaded?.findings.version ?? 0;
    return version === 0 ? 0 : version + this.turns + this.folds.catalog.version;
  }

  get state(): FindingsState {
    const { epoch, check } = this;
    if (this.counted?.epoch !== epoch)
      this.counted = { epoch, counts: this.loaded?.counts() ?? { error: 0, warning: 0, note: 0 } };
    return { counts: this.counted.counts, muted: [...this.muted], check };
  }

  of(seq: number) {
    return this.loaded?.markOf(seq);
  }

  /** Undefined until the rules are loaded. */
  get views(): FindingViews | undefined {
    return this.loaded?.views;
  }

  /** A page has read the catalog. The rules start once it has had time to paint it, and with no page not at all. */
  catalogRead(): void {
    if (this.loading || this.postponements++ > MOST_POSTPONEMENTS) return;
    this.timer?.refresh();
    this.soon();
  }

  /** Says how a check is going. */
  tell(running: boolean, text: string): void {
    this.check = { running, text };
    this.changed();
  }

  setMuted(rules: Iterable<string>): void {
    this.muted.clear();
    for (const rule of rules) this.muted.add(rule);
    this.turns++;
    this.changed();
  }

  /** Settles once the rules have read everything so far. */
  async catchUp(): Promise<void> {
    this.waitingChars = 0;
    this.loading ??= this.load();
    const loaded = await this.loading;
    this.loaded = loaded;
    while (this.waiting.length > 0) {
      const deadline = performance.now() + SLICE_MS;
      let done = 0;
      for (const step of this.waiting) {
        loaded.findings.push(step);
        if (++done === this.waiting.length || performance.now() > deadline) break;
      }
      this.waiting = this.waiting.slice(done);
      this.turns++;
      this.changed();
      await new Promise(setImmediate);
    }
  }

  private async load(): Promise<Loaded> {
    const { Findings, createFindingViews } = await import('@wirebench/rules');
    // A damaged file mutes nothing, and says what is wrong with it at the next mute.
    this.setMuted(await this.storedMutes().catch(() => []));
    const findings = new Findings();
    return { findings, ...createFindingViews(this.folds, findings, this.muted) };
  }

  private take(step: Step): void {
    const chars = 'text' in step.event ? step.event.text.length : 0;
    if (this.loaded && chars <= SMALL_CHARS && this.waiting.length === 0) return this.loaded.findings.push(step);
    this.waiting.push(step);
    this.waitingChars += chars;
    if (this.waiting.length === MOST_WAITING || this.waitingChars > MOST_WAITING_CHARS) void this.catchUp();
    else if (this.loaded) this.soon();
  }

  private soon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.catchUp();
    }, HEAD_START_MS).unref();
  }
}
