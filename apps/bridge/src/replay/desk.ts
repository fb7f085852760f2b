// One open server's saved calls, replays and loads. They outlive any page.
import { entryNamed, Refusal } from '@wirebench/engine';
import {
  formatCount,
  messageOf,
  oncePer,
  type Recording,
  type ReplayStep,
  recordedSteps,
  type Suite,
} from '@wirebench/wire';
import type { OpenServer, Workbench } from '../server/workbench.ts';
import { listedCall } from './listed-call.ts';
import { Repeat } from './repeat.ts';
import { Runs } from './runs.ts';
import { ServerCalls } from './server-calls.ts';

const MOST_RECORDED = 1000;

interface Steps {
  steps: ReplayStep[];
  ignore: string[];
  notes: string[];
}

function firstSteps(recording: Recording): Steps {
  const steps: ReplayStep[] = [];
  for (const step of recordedSteps(recording)) if (steps.push(step) > MOST_RECORDED) break;
  const note = `These are the first ${formatCount(MOST_RECORDED)} calls. "wirebench replay" sends them all.`;
  return { steps: steps.slice(0, MOST_RECORDED), ignore: [], notes: steps.length > MOST_RECORDED ? [note] : [] };
}

export class Desk {
  readonly saved: ServerCalls;
  readonly repeat: Repeat;
  /** By the id of the recording; that of the saved calls has none. */
  private readonly runs = new Map<string | undefined, Runs>();
  /** The page asks often for the recording in view. */
  private recorded?: { key: string; steps: Steps };

  constructor(
    private readonly workbench: Workbench,
    private readonly server: OpenServer,
  ) {
    this.saved = new ServerCalls(server);
    this.repeat = new Repeat(server.client);
  }

  runsOf(recording: string | undefined): Runs {
    const runs = this.runs.get(recording) ?? new Runs(this.server);
    this.runs.set(recording, runs);
    return runs;
  }

  suite(recording: string | undefined): Suite {
    const { client } = this.server;
    const runs = this.runsOf(recording);
    const suite: Suite = { calls: [], notes: [], running: runs.running };
    try {
      if (recording === undefined) suite.file = this.saved.place();
      const { steps, notes } = this.steps(recording);
      return { ...suite, notes, calls: steps.map((step) => listedCall(client, step, runs.latest(step))) };
    } catch (error) {
      return { ...suite, problem: client.recorder.masker.text(messageOf(error)) };
    }
  }

  run(recording: string | undefined, names: string[]): void {
    if ([...this.runs.values()].some(({ running }) => running !== undefined))
      throw new Refusal('Calls are still being sent to this server. Wait for them, or stop them.');
    const { steps, ignore } = this.steps(recording);
    const wanted = new Set(names);
    const chosen = steps.filter(({ name }) => wanted.has(name));
    if (chosen.length < wanted.size)
      throw new Refusal('Nothing was sent: the calls have changed since they were shown.');
    this.runsOf(recording).start(chosen, ignore);
  }

  async accept(name: string): Promise<void> {
    const runs = this.runsOf(undefined);
    const replayed = runs.latest(entryNamed(this.saved.read(), name).call);
    if (!replayed?.seen) throw new Refusal('There is nothing to accept. Run the call first.');
    await this.saved.file().accept([replayed.seen]);
    runs.accepted(entryNamed(this.saved.read(), name).call, replayed);
  }

  private steps(recording: string | undefined): Steps {
    if (recording === undefined) {
      const { entries, ignore, notes } = this.saved.read();
      return { steps: entries.map(({ call }) => call), ignore, notes };
    }
    const recorded = this.workbench.recording(recording);
    const key = `${recording} ${recorded.folds.calls.version}`;
    if (this.recorded?.key !== key) this.recorded = { key, steps: firstSteps(recorded) };
    return this.recorded.steps;
  }
}

const desksOf = oncePer((workbench: Workbench) => oncePer((server: OpenServer) => new Desk(workbench, server)));

export const deskOf = (workbench: Workbench, id: string): Desk => desksOf(workbench)(workbench.get(id));
