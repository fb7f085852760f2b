// Opening a large recording, which only Wirebench can do.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { useTraffic } from './heavy.ts';
import { Session } from './session.ts';
import { now } from './timing.ts';
import type { Scenario, Trial } from './trial.ts';

/** Calls with up to eight events between request and result: progress, a log message and a line of stderr. */
function writeRecording(path: string, events: number, between: number): void {
  const target = { transport: 'stdio', command: 'node', args: ['server.js'], env: {} };
  const file = openSync(path, 'w');
  writeSync(file, `${JSON.stringify({ wirebench: 1, startedAt: new Date().toISOString(), target })}\n`);
  const frame = (from: string, message: object) => ({
    type: 'frame',
    from,
    text: JSON.stringify({ jsonrpc: '2.0', ...message }),
  });
  for (let id = 1, seq = 0; seq < events; id++) {
    const progress = (step: number) => ({
      progressToken: id,
      progress: step,
      total: 6,
      message: `Step ${step} of call ${id}`,
    });
    const bodies = [
      frame('client', {
        id,
        method: 'tools/call',
        params: { name: 'work', arguments: { id }, _meta: { progressToken: id } },
      }),
      ...[
        ...[1, 2, 3, 4, 5, 6].map((step) =>
          frame('server', { method: 'notifications/progress', params: progress(step) }),
        ),
        frame('server', { method: 'notifications/message', params: { level: 'info', data: `Finishing call ${id}` } }),
        { type: 'stderr', text: `call ${id} is done` },
      ].slice(0, between),
      frame('server', { id, result: { content: [{ type: 'text', text: `The result of call ${id}` }] } }),
    ];
    writeSync(
      file,
      bodies.map((body) => `${JSON.stringify({ seq: ++seq, t: seq / 10, conn: 1, ...body })}\n`).join(''),
    );
  }
  closeSync(file);
}

/** Writes a recording, and gives the command that opens it, if the product has one. */
export function largeRecording(trial: Trial, events: number, between: number) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-recording-'));
  trial.defer(async () => rmSync(folder, { recursive: true }));
  const path = join(folder, 'large.jsonl');
  const command = trial.driver.reopen?.(trial.target(), path);
  if (command) writeRecording(path, events, between);
  return command;
}

export const reopen =
  (events: number, between: number): Scenario =>
  async (trial) => {
    const command = largeRecording(trial, events, between);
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
