import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Driver, Era, Target } from './drivers/driver.ts';
import type { Programs } from './installs.ts';
import { type Command, type Running, start } from './processes.ts';
import { now, Timeout, within } from './timing.ts';

export interface Settings {
  programs: Programs;
  era: Era;
  port: number;
  seed: number;
  /** How long one measurement may take, in milliseconds. */
  limit: number;
}

export interface Sample {
  value: number;
  unit: 'ms' | 'MB' | 'KB' | '';
  /** The value is a lower bound, because the measurement was cut short. */
  over: boolean;
}

export type Scenario = (trial: Trial) => void | Promise<void>;

/** One scenario on one product, with its own home folder and processes. */
export class Trial {
  readonly samples: Record<string, Sample> = {};
  readonly notes = new Set<string>();
  readonly #home = mkdtempSync(join(tmpdir(), 'bench-'));
  readonly #cleanups: (() => Promise<unknown>)[] = [];
  #reject?: (error: Error) => void;

  constructor(
    readonly driver: Driver,
    readonly settings: Settings,
  ) {}

  record(label: string, value: number, unit: Sample['unit'] = '', over = false): void {
    this.samples[label] = { value, unit, over };
  }

  /** Records the time that the work returns, or the limit as a lower bound. True if it finished. */
  async timed(label: string, work: () => Promise<number>): Promise<boolean> {
    const { limit } = this.settings;
    try {
      this.record(label, await within(limit, work()), 'ms');
      return true;
    } catch (error) {
      if (!(error instanceof Timeout)) throw error;
      this.record(label, limit, 'ms', true);
      return false;
    }
  }

  target(serverFlags: string[] = []): Target {
    const { programs, seed, era, port } = this.settings;
    return { server: [programs.node, programs.loadServer, '--seed', String(seed), ...serverFlags], era, port };
  }

  spawn(command: Command): Running {
    const child = start(this.settings.programs.node, command, this.#home);
    this.defer(() => child.stop());
    return child;
  }

  defer(cleanup: () => Promise<unknown>): void {
    this.#cleanups.unshift(cleanup);
  }

  /** Ends the scenario at once: the page or the bridge has died. */
  abort(reason: string): void {
    this.#reject?.(new Error(reason));
  }

  async run(scenario: Scenario) {
    const began = now();
    const aborted = new Promise<never>((_, reject) => (this.#reject = reject));
    let error: string | undefined;
    try {
      await within(this.settings.limit * 4, Promise.race([aborted, scenario(this)]));
    } catch (cause) {
      error = String(cause).slice(0, 400);
    }
    // A copy, since what was cut short may still record something while it is being stopped.
    const samples = { ...this.samples };
    for (const cleanup of this.#cleanups) await within(15_000, cleanup()).catch(() => this.notes.add('cleanup failed'));
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 3 });
    return { samples, notes: [...this.notes], error, seconds: (now() - began) / 1000, load: loadavg()[0] ?? 0 };
  }
}
