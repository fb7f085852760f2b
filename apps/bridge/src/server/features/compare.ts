import { type CompareCommands, isBoolean, isString, listOf } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

const server = isString;

export const COMPARE_INPUTS: Inputs<CompareCommands> = {
  compare: { before: isString, after: isString, ignore: listOf(isString) },
  watch: { server, paths: listOf((path) => isString(path) && path !== ''), rerun: isBoolean },
  restartReport: { server },
  runAgain: { server },
  dismissRestart: { server },
};

export const compareHandlers = (workbench: Workbench): Handlers<CompareCommands> => ({
  compare: async (input) => (await import('../../compare/compare-files.ts')).compareFiles(workbench, input),
  watch: ({ server, ...settings }) => workbench.get(server).editLoop.configure(settings),
  restartReport: ({ server }) => workbench.get(server).editLoop.report ?? null,
  runAgain: ({ server }) => workbench.get(server).editLoop.runAgain(),
  dismissRestart: ({ server }) => workbench.get(server).editLoop.dismiss(),
});
