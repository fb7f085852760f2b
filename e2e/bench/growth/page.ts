import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { formatCount } from '@wirebench/wire';
import { CAPTION } from '../present.ts';
import { Session } from '../session.ts';
import { now } from '../timing.ts';
import { BOTH, checkExport, type Feature, type Run } from './run.ts';

/** The load host's calls bring two notifications each, on average. */
const ROWS_PER_CALL = 3;

type Steps = (session: Session, run: Run, launch: (...words: string[]) => Promise<unknown>) => Promise<number | void>;

/** What `steps` gives is the feature's time. */
export const inPage = (name: string, usual: Feature['usual'], over: Feature['over'], steps: Steps): Feature => ({
  name,
  usual,
  over,
  async measure(run) {
    const { trial } = run;
    const session = await Session.prepare(trial);
    const flags = ['--port', String(trial.settings.port), '--no-open'];
    const elapsed = await steps(session, run, (...words) => session.start(run.wirebench(...flags, ...words)));
    if (elapsed !== undefined) trial.record(name, elapsed, 'ms');
    if (session.bridge) await run.askPeak(session.bridge);
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const firstTab = (page: Page) => page.getByRole('banner').getByRole('listitem').getByRole('button').first();

/** Checked in every frame, where a locator would wait longer and longer between its looks. */
export const shown = (page: Page, selector: string, text: string) =>
  page.waitForFunction((sought) => document.querySelector(sought.selector)?.textContent.includes(sought.text), {
    selector,
    text,
  });

const allRows = (page: Page, calls: number) =>
  page.waitForFunction(
    (rows) =>
      Number(document.querySelector('[aria-label="Traffic"]')?.ariaRowCount) >= rows &&
      !document.querySelector('progress[aria-label="Reading the recording"]'),
    calls * ROWS_PER_CALL,
  );

export async function timeOf(...steps: (() => Promise<unknown>)[]): Promise<number> {
  const began = now();
  for (const step of steps) await step();
  return now() - began;
}

const fetching =
  (item: string, marker: string): Steps =>
  async (session, run, launch) => {
    await launch(...(await run.target('--bulk', String(run.size), '--tools', '0')));
    await session.page.getByRole('option').getByText(item, { exact: true }).click();
    await sleep(500);
    return session.timeRun(`${marker}:${run.size}:BEGIN`);
  };

const rounds: Steps = async (session, run, launch) => {
  await launch(...(await run.target('--forms')));
  await session.fillCall('interview', 'rounds', run.size);
  let total = await session.timeRun('QUESTION:1:ASKED');
  for (let round = 2; round <= run.size + 1; round++) {
    const marker = round > run.size ? `INTERVIEW:${run.size}:DONE` : `QUESTION:${round}:ASKED`;
    total += await session.timeMarker(run.trial.driver.acceptButton(session.page), 'result', marker);
  }
  return total;
};

const check: Steps = async ({ page }, run, launch) => {
  await launch(...(await run.target('--tools', String(run.size))));
  await shown(page, '[aria-label="Tools"]', 'echo');
  // The first listing is judged after its paint.
  await sleep(1000);
  return timeOf(
    () => button(page, 'Check').click(),
    () => shown(page, '[aria-label="Findings"]', 'No tool was called.'),
  );
};

const open: Steps = async (session, run, launch) => {
  const { page } = session;
  const { trial, size } = run;
  const path = await run.recording();
  await trial.timed('open', () =>
    timeOf(
      () => launch(path),
      () => allRows(page, size),
    ),
  );
  const timeQuery = async (query: string, rows: number) => {
    const elapsed = await session.timeQuery(query);
    await shown(page, '.traffic-count', `${formatCount(rows)} matching row`);
    return elapsed;
  };
  await trial.timed('open, filter', () => timeQuery('method:tools/call', size));
  await trial.timed('open, payload search', () => timeQuery(`"ECHO:${size} "`, 1));
  const began = now();
  const exported = await session.downloadTraffic();
  trial.record('open, export', now() - began, 'ms');
  checkExport(exported, size);
  const link = page.getByRole('link', { name: 'Present', exact: true });
  await trial.timed('open, present', () => session.timeChange('click', CAPTION, () => link.click()));
};

const diff: Steps = async ({ page }, run, launch) => {
  run.shelve([await run.recording(), await run.changedRecording()]);
  await launch();
  await page.getByRole('link', { name: 'Recordings' }).click();
  // Once a row has its count, the process that summarizes it no longer competes.
  const rows = page.getByRole('listitem').filter({ hasText: `${formatCount(run.size)} calls` });
  for (const index of [0, 1]) await rows.nth(index).getByRole('checkbox').check();
  return timeOf(
    () => button(page, 'Compare').click(),
    () => shown(page, '[aria-label="Comparison of recordings"]', `${formatCount(run.size * 0.9)} the same`),
  );
};

const replay: Steps = async ({ page }, run, launch) => {
  await launch(await run.recording(), ...(await run.target()));
  await firstTab(page).click();
  await allRows(page, run.size);
  return timeOf(
    () => page.getByRole('button', { name: /^Replay/ }).click(),
    () => page.locator('[aria-label="Replay"] .pane-foot button', { hasText: formatCount(run.size) }).click(),
    () => shown(page, '[aria-label="Replay"] .pane-foot', `${formatCount(run.size)} passed`),
  );
};

const tap: Steps = async ({ page }, run, launch) => {
  await launch();
  await page.getByRole('link', { name: 'Recordings' }).waitFor();
  const target = await run.target();
  async function watch(): Promise<void> {
    // A locator would come to look only every half second, which is longer than the small size takes.
    await page.waitForFunction(() => document.querySelector('[aria-label="Servers"] button[aria-current]'));
    await firstTab(page).click();
    await allRows(page, run.size);
  }
  return timeOf(() => Promise.all([run.timeHost(['tap'], target), watch()]));
};

export const PAGE: Feature[] = [
  inPage('read', [5000, 'KB'], BOTH, fetching('document', 'READ')),
  inPage('prompt', [5000, 'messages'], BOTH, fetching('dialogue', 'PROMPT')),
  inPage('rounds', [10, 'rounds'], BOTH, rounds),
  inPage('check', [1000, 'tools'], BOTH, check),
  inPage('open', [5000, 'calls'], undefined, open),
  inPage('diff', [5000, 'calls'], undefined, diff),
  inPage('replay', [100, 'calls'], BOTH, replay),
  inPage('tap', [1000, 'calls'], BOTH, tap),
];
