import type { TapCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const TAP_INPUTS: Inputs<TapCommands> = {};

export const tapHandlers = (_: Workbench): Handlers<TapCommands> => ({});
