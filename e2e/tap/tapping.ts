// Starts taps of the built command, and reads what they recorded.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TapControl } from '@wirebench/engine';
import { type Recording, readRecording } from '@wirebench/wire';
import { vi } from 'vitest';
import { type Running, serving, WIREBENCH } from '../support/cli.ts';
import { findingsIn } from '../support/findings.ts';

/** Waits until `find` gives something other than false or undefined, and does not throw. */
export const eventually = <T>(find: () => T | false | undefined | Promise<T | false | undefined>): Promise<T> =>
  vi.waitFor(
    async () => {
      const found = await find();
      if (found === false || found === undefined) throw new Error('It has not happened yet.');
      return found;
    },
    { timeout: 30_000, interval: 10 },
  );

const filesIn = (home: string, folder: string) =>
  readdirSync(join(home, folder))
    .filter((name) => !name.endsWith('.tmp'))
    .map((name) => readFileSync(join(home, folder, name), 'utf8'));

export const recordingTexts = (home: string): string[] => filesIn(home, 'recordings');
export const recordingsIn = (home: string): Recording[] => recordingTexts(home).map((text) => readRecording(text));
export const recordingIn = (home: string): Recording => readRecording(recordingTexts(home)[0] ?? '');

export const eventsOf = (recording: Recording) =>
  Array.from({ length: recording.folds.seq }, (_, index) => recording.read(index + 1));

/** The traffic grid, a line a row. */
export const trafficOf = ({ folds }: Recording): string[] =>
  folds.rows.inOrder.map((row) => [row.kind, row.method, row.name, row.status ?? row.text].filter(Boolean).join(' '));

export const errorsIn = (recording: Recording): string[] =>
  findingsIn(eventsOf(recording)).flatMap(({ severity, side, rule, message }) =>
    severity === 'error' ? `${side} ${rule}: ${message}` : [],
  );

export async function httpTap(url: string, ...flags: string[]): Promise<{ tap: Running; url: string }> {
  const { server, url: own } = await serving(WIREBENCH, 'tap', '--url', url, ...flags);
  return { tap: server, url: own };
}

export const announcementIn = (home: string) =>
  eventually(() => JSON.parse(filesIn(home, 'taps')[0] ?? '') as { socket: string; token: string });

/** It closes when the tap ends. */
export async function controlOf(home: string): Promise<TapControl> {
  const { socket, token } = await announcementIn(home);
  return new TapControl(socket, token);
}

/** The `seq` of each held frame, once there are this many. */
export const heldBy = (control: TapControl, count = 1): Promise<number[]> =>
  eventually(async () => {
    const { held } = await control.ask();
    return held.length === count && held.map(({ seq }) => seq);
  });
