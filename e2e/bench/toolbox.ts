// The host view's toolbox, with 5,000 tools.
import { Session } from './session.ts';
import { medianOf, pause } from './timing.ts';
import type { Scenario } from './trial.ts';

const ROW = '.host-tools li';
const TOTAL = '.host-total';

export const toolbox: Scenario = async (trial) => {
  const session = await Session.open(trial, ['--tools', '5000']);
  const { page } = session;
  const link = page.getByRole('link', { name: 'Host view' });
  if (!(await trial.timed('link click to painted', () => session.timeChange('click', ROW, () => link.click())))) return;
  const timeSwitch = (selector: string) =>
    medianOf(6, async (index) => {
      await pause(index);
      return session.timeChange('click', TOTAL, () => page.locator(selector).first().click());
    });
  await trial.timed('switch to painted', () => timeSwitch(`${ROW} input`));
  await trial.timed('discovery switch to painted', () => timeSwitch('label:has-text("Progressive discovery") input'));
  await page.getByRole('searchbox', { name: 'Filter the toolbox' }).focus();
  await trial.timed('filter key to painted', () =>
    medianOf(6, async (index) => {
      await pause(index);
      return session.timeChange('keydown', ROW, () => page.keyboard.press(index % 2 ? 'Backspace' : '9'));
    }),
  );
  session.recordBridgeMemory();
};
