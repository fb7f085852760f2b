// Opening a large recording, which only Wirebench can do.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { useTraffic } from './heavy.ts';
import { type CallShape, writeRecording } from './recorded-calls.ts';
import { Session } from './session.ts';
import { now } from './timing.ts';
import type { Scenario, Trial } from './trial.ts';

/** Writes a recording, and gives the command that opens it, if the product has one. */
export function largeRecording(trial: Trial, events: number, shape: CallShape) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-recording-'));
  trial.defer(async () => rmSync(folder, { recursive: true }));
  const path = join(folder, 'large.jsonl');
  const command = trial.driver.reopen?.(trial.target(), path);
  if (command) writeRecording(path, events, shape);
  return command;
}

export const reopen =
  (events: number, shape: CallShape): Scenario =>
  async (trial) => {
    const command = largeRecording(trial, events, shape);
    if (!command) return;
    const session = await Session.prepare(trial);
    const { page } = session;

    const launched = now();
    const link = await session.start(command);
    const until = async (selector: string, present: boolean) => {
      await page.waitForFunction((sought) => Boolean(document.querySelector(sought.selector)) === sought.present, {
        selector,
        present,
      });
      return now() - launched;
    };
    await trial.timed('launch to first rows', () => until('[aria-label="Traffic"] .traffic-row *', true));

    const headers = { authorization: `Bearer ${link.hash.replace('#token=', '')}` };
    let [read, slowest] = [false, 0];
    const reading = trial
      .timed('launch to all read', () => until('progress[aria-label="Reading the recording"]', false))
      .finally(() => (read = true));
    do {
      const asked = now();
      await fetch(`${link.origin}/api/ping`, { headers });
      slowest = Math.max(slowest, now() - asked);
      await sleep(20);
    } while (!read);
    await reading;
    trial.record('slowest answer meanwhile', slowest, 'ms');
    await useTraffic(trial, session);
  };
