// Stepping through a large recording in Present.
import { chattyCall } from './recorded-calls.ts';
import { largeRecording } from './reopen.ts';
import { Session } from './session.ts';
import { medianOf, pause } from './timing.ts';
import type { Scenario } from './trial.ts';

export const CAPTION = '[aria-label="What is happening"]';

export const presenting =
  (events: number): Scenario =>
  async (trial) => {
    const command = largeRecording(trial, events, chattyCall);
    if (!command) return;
    const session = await Session.prepare(trial);
    const { page } = session;
    await session.start(command);
    await page.locator('[aria-label="Traffic"] .traffic-row').first().waitFor();
    await page.getByRole('progressbar', { name: 'Reading the recording' }).waitFor({ state: 'detached' });

    const link = page.getByRole('link', { name: 'Present', exact: true });
    await trial.timed('link to first step', () => session.timeChange('click', CAPTION, () => link.click()));
    const timeKey = (key: string) => session.timeChange('keydown', CAPTION, () => page.keyboard.press(key));
    await trial.timed('arrow to painted', () =>
      medianOf(20, async (index) => {
        await pause(index);
        return timeKey('ArrowRight');
      }),
    );
    await trial.timed('End to painted', () =>
      medianOf(5, async (index) => {
        await timeKey('Home');
        await pause(index);
        return timeKey('End');
      }),
    );
    session.recordBridgeMemory();
  };
