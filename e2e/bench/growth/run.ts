import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command, Running } from '../processes.ts';
import { now } from '../timing.ts';
import type { Trial } from '../trial.ts';

export type Transport = 'stdio' | 'HTTP';

export interface Feature {
  name: string;
  /** The transports that it is measured over; a feature that only reads a file has none. */
  over?: Transport[];
  /** The usual size, and of what. */
  usual: [size: number, unit: string];
  /** Records one time or more, and throws if the work was not really done. */
  measure(run: Run): Promise<void>;
}

export const BOTH: Transport[] = ['stdio', 'HTTP'];
export const MEMORY = 'peak memory';
const PEAK = /peak memory: (\d+) kB/;
const URL_PRINTED = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/;

/** One feature at one size. */
export class Run {
  private readonly home: string;

  constructor(
    readonly trial: Trial,
    readonly size: number,
    readonly transport: Transport,
    /** Holds the recordings, which are made once and shared by the runs. */
    private readonly folder: string,
  ) {
    this.home = mkdtempSync(join(folder, 'home-'));
    trial.defer(async () => rmSync(this.home, { recursive: true, maxRetries: 3 }));
  }

  wirebench(...args: string[]): Command {
    const bin = join(this.trial.driver.installed.packageDir, 'dist/wirebench.js');
    return {
      args: ['--require', resolve('e2e/bench/growth/peak.cjs'), bin, ...args],
      env: { WIREBENCH_HOME: this.home },
    };
  }

  /** The words that name the load server to Wirebench. Over HTTP it is listening by then. */
  async target(...flags: string[]): Promise<string[]> {
    const { server } = this.trial.target(flags);
    if (this.transport === 'stdio') return ['--', ...server];
    return ['--url', await this.trial.spawn({ args: [...server.slice(1), '--http'] }).printed(URL_PRINTED)];
  }

  /** Milliseconds from start to exit. It must end with one of `codes`, and print `proof`. */
  async time(command: Command, proof: string, codes = ['0']): Promise<number> {
    const began = now();
    const child = this.trial.spawn(command);
    const code = await child.exited;
    const elapsed = now() - began;
    const output = child.output();
    if (!codes.includes(code) || !output.includes(proof))
      throw new Error(`it exited (${code}) where "${proof}" was due: ${output.slice(-300)}`);
    this.notePeak(output);
    return elapsed;
  }

  /** Milliseconds from starting a subcommand that serves until the load host has made its calls through it. */
  async timeHost(subcommand: string[], target: string[] = [], calls = this.size): Promise<number> {
    const { programs, seed } = this.trial.settings;
    const { args, env } = this.wirebench(...subcommand, ...target);
    const host = (...where: string[]) =>
      this.time({ args: [programs.host, String(seed), String(calls), ...where], env }, `HOST:${calls}:DONE`);
    if (this.transport === 'stdio') return host(programs.node, ...args);
    const began = now();
    const serving = this.trial.spawn(this.wirebench(...subcommand, '--port', '0', ...target));
    await host(await serving.printed(URL_PRINTED));
    const elapsed = now() - began;
    await this.askPeak(serving);
    return elapsed;
  }

  async askPeak(child: Running): Promise<void> {
    const printed = child.printed(PEAK);
    process.kill(child.pid, 'SIGUSR2');
    this.notePeak(await printed);
  }

  /** What a tap records of the load host's calls. */
  async recording(calls = this.size): Promise<string> {
    const path = join(this.folder, `${this.transport}-${calls}-${this.trial.settings.seed}.jsonl`);
    if (!existsSync(path)) await this.timeHost(['tap', '--record', path], await this.target(), calls);
    return path;
  }

  /** That recording, with another result for every tenth call. */
  async changedRecording(): Promise<string> {
    const original = await this.recording();
    const path = this.scratch('changed.jsonl');
    writeFileSync(path, readFileSync(original, 'utf8').replaceAll(/ECHO:\d*7 /g, '$&CHANGED '));
    return path;
  }

  /** A recording in which each of `size` branches forks the last round of the one before. */
  async forkChain(): Promise<string> {
    const path = join(this.folder, `forks-${this.size}-${this.trial.settings.seed}.jsonl`);
    const args = [
      this.trial.settings.programs.forker,
      path,
      String(this.size),
      ...this.trial.target(['--forms']).server,
    ];
    if (!existsSync(path)) await this.time({ args }, `FORKS:${this.size}:DONE`);
    return path;
  }

  /** Puts copies of recordings among those of the home folder. */
  shelve(paths: string[]): void {
    const shelf = join(this.home, 'recordings');
    mkdirSync(shelf);
    for (const [index, path] of paths.entries()) copyFileSync(path, join(shelf, `${index}.jsonl`));
  }

  scratch(name: string): string {
    return join(this.home, name);
  }

  private notePeak(output: string): void {
    const kilobytes = PEAK.exec(output)?.[1];
    if (kilobytes) this.trial.record(MEMORY, Number(kilobytes) / 1024, 'MB');
  }
}

/** Throws unless an export holds the last call's result. */
export function checkExport(text: string, calls: number): void {
  if (!text.includes(`ECHO:${calls} `)) throw new Error('the export lacks the last call');
}
