import type { CompareCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const COMPARE_INPUTS: Inputs<CompareCommands> = {};

export const compareHandlers = (_: Workbench): Handlers<CompareCommands> => ({});
