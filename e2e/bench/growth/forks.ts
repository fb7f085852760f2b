// A chain of forks, where the rounds that led to the branches add up to the square of its depth.
import { formatCount } from '@wirebench/wire';
import { timing } from './command-line.ts';
import { inPage, shown, timeOf } from './page.ts';
import type { Feature, Run } from './run.ts';

const USUAL: Feature['usual'] = [1000, 'forks'];
const RESULT = '[aria-label="Result"]';

const replaying = async (run: Run, target: string[]) =>
  run.time(run.wirebench('replay', await run.forkChain(), ...target), `${formatCount(run.size + 1)} passed`);

export const FORKS_COMMAND_LINE: Feature[] = [
  timing('forks, diff', USUAL, undefined, async (run) => {
    const path = await run.forkChain();
    return run.time(run.wirebench('diff', path, path, '--json'), `"sameCalls":${run.size + 1}`);
  }),
  timing('forks, replay', USUAL, ['stdio'], async (run) => replaying(run, await run.target('--forms'))),
  timing('forks, replay on a mock', USUAL, ['stdio'], async (run) => {
    const { args } = run.wirebench('mock', await run.forkChain());
    // Without the hook that reports memory, so that the figure is the replay's.
    return replaying(run, ['--', run.trial.settings.programs.node, ...args.slice(2)]);
  }),
  timing('forks, export otlp', USUAL, undefined, async (run) => {
    const words = ['export', await run.forkChain(), '--format', 'otlp', '--out', run.scratch('export')];
    return run.time(run.wirebench(...words), `What leaves: ${formatCount(run.size + 1)} calls`);
  }),
];

export const FORKS_PAGE: Feature[] = [
  inPage('forks, open', USUAL, undefined, async ({ page }, run, launch) => {
    const path = await run.forkChain();
    await run.trial.timed('forks, open', () =>
      timeOf(
        () => launch(path),
        () => page.getByRole('region', { name: 'Calls' }).getByRole('button').first().click(),
        () => shown(page, RESULT, `of ${formatCount(run.size + 1)} branches`),
        () => page.getByRole('group', { name: 'Pages of branches' }).getByLabel('Page').fill(String(run.size)),
        () => page.getByRole('button', { name: `Branch ${run.size + 1} from` }).click(),
        () => shown(page, RESULT, `INTERVIEW:${run.size + 1}:DECLINED`),
      ),
    );
    await run.trial.timed('forks, compare', () =>
      timeOf(
        () => page.locator(RESULT).getByRole('button', { name: 'Compare', exact: true }).click(),
        () => shown(page, '[aria-label="Comparison"]', `INTERVIEW:${run.size}:DECLINED`),
      ),
    );
  }),
];
