// Loads that only Wirebench is put to: a million events, 100 MB results, and calls beside a flood.
import { shellLine } from '@wirebench/wire';
import { Session } from './session.ts';
import { median, medianOf, pause } from './timing.ts';
import type { Scenario, Trial } from './trial.ts';

const ROW = '[aria-label="Traffic"] .traffic-row';
const QUERIES = ['status:error', 'method:progress', 'took:>0.5ms', 'kind:stderr -from:client', 'has:finding'];

export const ownOnly =
  (scenario: Scenario): Scenario =>
  (trial) =>
    trial.driver.name === 'Wirebench' ? scenario(trial) : undefined;

/** Scrolls, selects and filters in the traffic that the page has, and then takes both sides' memory. */
export async function useTraffic(trial: Trial, session: Session): Promise<void> {
  const { page } = session;
  await page.getByRole('grid', { name: 'Traffic' }).hover();
  await trial.timed('scroll to painted', () =>
    medianOf(9, async (index) => {
      await pause(index);
      const atTop = (await page.locator(ROW).first().getAttribute('aria-rowindex')) === '2';
      return session.timeChange('wheel', ROW, () => page.mouse.wheel(0, atTop ? 5e6 : -99_991));
    }),
  );
  await trial.timed('select to painted', () =>
    medianOf(9, async (index) => {
      await pause(index);
      const row = page.locator(ROW).nth(8 + (index % 4));
      return session.timeChange('click', '[aria-label="Row detail"] .detail-body', () => row.click());
    }),
  );
  await trial.timed('slowest field filter', async () => {
    let slowest = 0;
    for (const query of QUERIES) slowest = Math.max(slowest, await session.timeQuery(query));
    return slowest;
  });
  await trial.timed('payload search', () => session.timeQuery('"0004711"'));
  session.recordBridgeMemory();
  await session.recordHeap();
}

export const millionLive = ownOnly(async (trial) => {
  const session = await Session.open(trial);
  await session.fillCall('flood', 'count', 1e6);
  if (await session.runHeavy('FLOOD:1000000:DONE')) await useTraffic(trial, session);
});

export const besideFlood = ownOnly(async (trial) => {
  const session = await Session.open(trial);
  const { page } = session;
  await session.fillCall('flood', 'count', 1e6);
  await page.getByRole('button', { name: 'Add server' }).click();
  await page.getByRole('textbox', { name: 'Command line or URL' }).fill(shellLine(trial.target().server));
  await page.getByRole('button', { name: 'Connect', exact: true }).click();
  await session.tool('echo').click();
  const tab = (index: number) => page.locator('[aria-label="Servers"] button[aria-current]').nth(index).click();
  await tab(0);
  await trial.driver.runButton(page).click();
  await tab(1);
  const times: number[] = [];
  for (let index = 0; index < 7; index++) times.push(await session.timeEcho(index));
  await tab(0);
  // The flood must have outlasted the calls.
  await page.getByRole('button', { name: 'Stop the call' }).waitFor({ timeout: 5000 });
  trial.record('Run to painted', median(times), 'ms');
});
