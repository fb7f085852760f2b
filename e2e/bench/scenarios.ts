import { setTimeout as sleep } from 'node:timers/promises';
import { besideFlood, millionLive, ownOnly } from './heavy.ts';
import { installedSize } from './installs.ts';
import type { Command } from './processes.ts';
import { presenting } from './present.ts';
import { askingCall, bareCall, chattyCall } from './recorded-calls.ts';
import { reopen } from './reopen.ts';
import { Session } from './session.ts';
import { median, medianOf, now, pause } from './timing.ts';
import { toolbox } from './toolbox.ts';
import type { Scenario, Trial } from './trial.ts';

async function openTimed(trial: Trial, serverFlags?: string[]): Promise<Session> {
  const session = await Session.prepare(trial);
  if (!(await trial.timed('launch to list', () => session.launch(serverFlags)))) throw new Error('no tool list');
  return session;
}

const launch: Scenario = async (trial) => {
  const session = await openTimed(trial);
  const bytes = await session.page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => /\.m?js$/.test(new URL(entry.name).pathname))
      .reduce((total, entry) => total + (entry as PerformanceResourceTiming).transferSize, 0),
  );
  trial.record('scripts transferred', bytes / 1024, 'KB');
  await session.recordHeap();
  session.recordBridgeMemory();
};

const echo: Scenario = async (trial) => {
  const session = await Session.open(trial);
  await session.tool('echo').click();
  await trial.timed('Run to painted', () => medianOf(20, (index) => session.timeEcho(index)));
};

const questions: Scenario = async (trial) => {
  const { driver } = trial;
  const session = await Session.open(trial, ['--forms']);
  // The official SDK's client gives up on a call after ten rounds.
  const accepts = 9;
  await session.fillCall('interview', 'rounds', accepts + 1);
  await trial.timed('Accept to next question', async () => {
    await session.timeMarker(driver.runButton(session.page), 'question', 'QUESTION:1:ASKED');
    return medianOf(accepts, async (index) => {
      await pause(index);
      return session.timeMarker(driver.acceptButton(session.page), 'question', `QUESTION:${index + 2}:ASKED`);
    });
  });
};

const wideForm: Scenario = async (trial) => {
  const session = await Session.open(trial, ['--forms']);
  if (!(await trial.timed('click to form', () => session.timeForm('wide_form', 'field_000')))) return;
  await sleep(1000);
  await session.field('field_000').focus();
  await trial.timed('key to painted', () =>
    medianOf(20, async (index) => {
      await pause(index);
      return session.timeKey('a', 'timeTyping');
    }),
  );
};

const manyTools: Scenario = async (trial) => {
  const session = await openTimed(trial, ['--tools', '5000']);
  await trial.driver.filter(session.page).focus();
  const cleared: number[] = [];
  // "9" keeps about a quarter of the tools, and Backspace brings the rest back.
  const done = await trial.timed('filter key to painted', () =>
    medianOf(3, async () => {
      const narrowed = await session.timeKey('9', 'timeFilter');
      await sleep(300);
      cleared.push(await session.timeKey('Backspace', 'timeFilter'));
      await sleep(300);
      return narrowed;
    }),
  );
  if (done) trial.record('filter cleared to painted', median(cleared), 'ms');
};

const flood =
  (count: number): Scenario =>
  async (trial) => {
    const marker = `FLOOD:${count}:DONE`;
    const session = await Session.open(trial);
    await trial.driver.showTraffic?.(session.page);
    await session.fillCall('flood', 'count', count);
    const usable = await session.runHeavy(marker);
    session.recordBridgeMemory();
    if (!usable) return;
    await session.recordHeap();
    const traffic = await session.downloadTraffic();
    trial.record('notifications kept', new Set(traffic.match(/frame-\d{7}/g)).size);
    trial.record('results kept', Number(traffic.includes(marker)));
  };

const bigResult =
  (tool: string, field: string, size: number, marker: string): Scenario =>
  async (trial) => {
    const session = await Session.open(trial);
    await session.fillCall(tool, field, size);
    if (await session.runHeavy(marker)) await session.recordHeap();
  };

const commandLine: Scenario = async (trial) => {
  const json = '{"text":"ping"}';
  const target = trial.target();
  const time = (command: Command) =>
    medianOf(5, async () => {
      const began = now();
      const child = trial.spawn(command);
      const code = await child.exited;
      const elapsed = now() - began;
      await child.stop();
      if (code === '0' && child.output().includes('ECHO:PING')) return elapsed;
      throw new Error(`the call exited (${code}): ${child.output().slice(-300)}`);
    });
  await trial.timed('one call', () => time(trial.driver.call(target, 'echo', json)));
  await trial.timed('a bare script', () =>
    time({ args: [trial.settings.programs.floor, 'echo', json, ...target.server] }),
  );
};

const checkTools: Scenario = async (trial) => {
  const command = trial.driver.check?.(trial.target(['--tools', '5000']));
  if (!command) return;
  await trial.timed('start to exit', () =>
    medianOf(3, async () => {
      const began = now();
      const child = trial.spawn(command);
      const code = await child.exited;
      const elapsed = now() - began;
      await child.stop();
      // The load server is careless enough to fail the check.
      if ((code === '0' || code === '1') && child.output().includes('"rule":')) return elapsed;
      throw new Error(`the check exited (${code}): ${child.output().slice(-300)}`);
    }),
  );
};

const install: Scenario = (trial) => {
  const { mb, packages } = installedSize(trial.driver.installed);
  trial.record('on disk', mb, 'MB');
  trial.record('packages', packages);
};

export const SCENARIOS: Record<string, Scenario> = {
  launch,
  echo,
  questions,
  'form-200': wideForm,
  'tools-5000': manyTools,
  'toolbox-5000': ownOnly(toolbox),
  'flood-1k': flood(1000),
  'flood-10k': flood(10_000),
  'flood-100k': flood(100_000),
  'big-text': bigResult('big_text', 'mb', 10, 'TEXT:10:BEGIN'),
  'big-json': bigResult('big_json', 'rows', 50_000, 'JSON:50000:BEGIN'),
  'huge-text': ownOnly(bigResult('big_text', 'mb', 100, 'TEXT:100:BEGIN')),
  'huge-json': ownOnly(bigResult('big_json', 'rows', 500_000, 'JSON:500000:BEGIN')),
  'beside-flood': besideFlood,
  'million-live': millionLive,
  'million-mixed': reopen(1_000_000, chattyCall),
  'million-calls': reopen(1_000_000, bareCall),
  'million-rounds': reopen(1_000_000, askingCall),
  'present-100k': presenting(100_000),
  cli: commandLine,
  'check-5000': checkTools,
  install,
};
