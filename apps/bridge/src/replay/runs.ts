import { afterAccepting, type Replayed, replay } from '@wirebench/engine';
import { messageOf, type ReplayStep, savedCallText } from '@wirebench/wire';
import type { OpenServer } from '../server/workbench.ts';
import { faultsAmong } from './findings.ts';

const textOf = (step: ReplayStep) => ('skipped' in step ? '' : savedCallText(step));

/** Runs the calls of one suite for the page, and keeps the latest verdict of each. */
export class Runs {
  /** The name of the call that is under way. */
  running?: string;
  private stopper?: AbortController;
  private readonly results = new Map<string, Replayed & { text: string }>();

  constructor(private readonly server: OpenServer) {}

  /** A verdict holds only for the call as it was sent, however it has been changed since. */
  latest(step: ReplayStep): Replayed | undefined {
    const result = this.results.get(step.name);
    return result && result.text === textOf(step) ? result : undefined;
  }

  /** `step` is the call now that it has accepted `replayed`. What has not been settled needs another run. */
  accepted(step: ReplayStep, replayed: Replayed): void {
    const verdict = { ...afterAccepting(replayed), reasons: [], differences: [] };
    if (verdict.status === 'passed') this.results.set(step.name, { verdict, text: textOf(step) });
  }

  start(steps: ReplayStep[], ignore: string[]): void {
    const { client } = this.server;
    client.ready();
    for (const { name } of steps) this.results.delete(name);
    this.stopper = new AbortController();
    void this.run(steps, ignore, this.stopper.signal)
      .catch((error: unknown) =>
        client.recorder.record({ type: 'note', text: `The replay ended: ${messageOf(error)}` }),
      )
      .finally(() => (this.running = undefined));
  }

  stop(): void {
    this.stopper?.abort();
  }

  private async run(steps: ReplayStep[], ignore: string[], signal: AbortSignal): Promise<void> {
    const { client, findings } = this.server;
    const findingsOn = async (call: number) => {
      await findings.catchUp();
      return faultsAmong(findings.views?.findingsOn({ call }) ?? []);
    };
    const verdicts = replay(client, steps, { ignore, findingsOn, signal });
    for (const step of steps) {
      this.running = step.name;
      const next = await verdicts.next();
      if (next.done) return;
      this.results.set(step.name, { ...next.value, text: textOf(step) });
    }
  }
}
