import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Locator, type Page } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.ts';
import { type InputType, installProbe, type LongTask } from './probe.ts';
import { type Command, type Running, treeRss } from './processes.ts';
import { now, pause, within } from './timing.ts';
import type { Trial } from './trial.ts';

/** Browsers report only tasks longer than this. */
const LONG_TASK_MS = 50;

/** A product's bridge and its page, in a browser of its own. */
export class Session {
  readonly #tasks: LongTask[] = [];
  #server: string[] = [];
  bridge?: Running;

  private constructor(
    private readonly trial: Trial,
    readonly page: Page,
  ) {}

  /** Starts the browser only, so that its start-up is no part of what is measured. */
  static async prepare(trial: Trial): Promise<Session> {
    const browser = await chromium.launch(chromiumOptions());
    trial.defer(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
    const session = new Session(trial, page);
    page.setDefaultTimeout(trial.settings.limit * 2);
    page.on('pageerror', (error) => trial.notes.add(`page error: ${error.message.slice(0, 120)}`));
    page.on('crash', () => trial.abort('the page crashed'));
    await page.exposeFunction('reportTasks', (tasks: LongTask[]) => void session.#tasks.push(...tasks));
    await page.addInitScript(installProbe, trial.driver.selectors);
    await sleep(1000);
    return session;
  }

  static async open(trial: Trial, serverFlags?: string[]): Promise<Session> {
    const session = await Session.prepare(trial);
    await within(trial.settings.limit, session.launch(serverFlags));
    return session;
  }

  /** Starts the product, and goes to the link that it prints. */
  async start(command: Command): Promise<URL> {
    const { trial } = this;
    const bridge = trial.spawn(command);
    this.bridge = bridge;
    void bridge.exited.then((code) => trial.abort(`the bridge exited (${code}): ${bridge.output().slice(-300)}`));
    const link = await bridge.printed(new RegExp(`http://127\\.0\\.0\\.1:${trial.settings.port}\\S*(?=\\s)`));
    await this.page.goto(link, { waitUntil: 'commit' });
    return new URL(link);
  }

  /** Starts the product, and gives the time until its tool list is painted. */
  async launch(serverFlags?: string[]): Promise<number> {
    const { trial, page } = this;
    const target = trial.target(serverFlags);
    const launched = now();
    this.#server = target.server;
    await this.start(trial.driver.launch(target));
    await trial.driver.connect?.(page);
    const listed = await page.evaluate(() => window.probe.listPainted);
    // Let entry animations end.
    await sleep(1000);
    return listed - launched;
  }

  tool(name: string): Locator {
    return this.page.locator(this.trial.driver.selectors.toolRow).getByText(name, { exact: true });
  }

  field(name: string): Locator {
    return this.page.getByRole('textbox', { name: new RegExp(`^${name}`) });
  }

  /** Selects a tool and fills in its one argument. */
  async fillCall(tool: string, field: string, value: number): Promise<void> {
    await this.tool(tool).click();
    await this.field(field).fill(String(value));
    await sleep(300);
  }

  /** Milliseconds from a click on the button until the marker is painted. */
  async timeMarker(button: Locator, area: 'result' | 'question', marker: string): Promise<number> {
    await this.page.evaluate((args) => window.probe.timeMarker(args.area, args.marker), { area, marker });
    return this.elapsed(button.click());
  }

  timeRun(marker: string): Promise<number> {
    return this.timeMarker(this.trial.driver.runButton(this.page), 'result', marker);
  }

  /** Runs `echo`, which must be selected. */
  async timeEcho(index: number): Promise<number> {
    await this.field('text').fill(`ping-${index}-x`);
    await pause(index);
    return this.timeRun(`ECHO:PING-${index}-X`);
  }

  /** Milliseconds from an input until the elements that `selector` finds are painted with other text. */
  async timeChange(type: InputType, selector: string, input: () => Promise<void>): Promise<number> {
    await this.page.evaluate((args) => window.probe.timeChange(args.type, args.selector), { type, selector });
    return this.elapsed(input());
  }

  /** Milliseconds from typing a query of Wirebench's traffic until every row is tested. */
  async timeQuery(query: string): Promise<number> {
    const box = this.page.getByRole('combobox', { name: 'Traffic query' });
    await box.fill('');
    await sleep(300);
    await this.page.evaluate(() => window.probe.timeSearch());
    return this.elapsed(box.fill(query));
  }

  /** Milliseconds from a click on the tool until its form's field is painted. */
  async timeForm(tool: string, field: string): Promise<number> {
    await this.page.evaluate((name) => window.probe.timeField(name), field);
    return this.elapsed(this.tool(tool).click());
  }

  /** Milliseconds from a key until its effect on the tool list, or on the focused field, is painted. */
  async timeKey(key: string, stopwatch: 'timeFilter' | 'timeTyping'): Promise<number> {
    await this.page.evaluate((method) => window.probe[method](), stopwatch);
    return this.elapsed(this.page.keyboard.press(key));
  }

  /** Runs a heavy call. True if its result was painted and the page still answers. */
  async runHeavy(marker: string): Promise<boolean> {
    const { trial } = this;
    const began = now();
    const done = await trial.timed('Run to painted', () => this.timeRun(marker));
    // Work that was put off until after the paint counts too.
    if (done) await sleep(1000);
    const text = await within(done ? trial.settings.limit : 3000, this.#resultText()).catch(() => undefined);
    const frozen = text === undefined;
    const tasks = this.#tasks.filter((task) => task.end > began);
    if (frozen) trial.notes.add('the page is frozen');
    else if (!done) trial.notes.add(`no result; the page shows: ${text}`);
    if (tasks.length > 0 || !frozen) {
      trial.record('longest task', Math.max(LONG_TASK_MS, ...tasks.map((task) => task.ms)), 'ms', !done || frozen);
    }
    return done && !frozen;
  }

  async downloadTraffic(): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.trial.driver.downloadTraffic(this.page),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }

  recordBridgeMemory(): void {
    this.trial.record('bridge memory', treeRss(this.bridge?.pid ?? 0, this.#server), 'MB');
  }

  async recordHeap(): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    this.trial.record('page heap', (usedSize + backingStorageSize) / 2 ** 20, 'MB');
  }

  /** The reading of the stopwatch that `input` sets off. */
  async elapsed(input: Promise<void>): Promise<number> {
    await input;
    return (await this.page.evaluate(() => window.probe.elapsed)) ?? Number.NaN;
  }

  /** The wait lets the page report its last long tasks. */
  #resultText(): Promise<string> {
    return this.page.evaluate(async (css) => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      return document.querySelector(css)?.textContent.slice(0, 300) ?? '';
    }, this.trial.driver.selectors.result);
  }
}
