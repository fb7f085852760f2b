import type { SavedCallCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const SAVED_CALL_INPUTS: Inputs<SavedCallCommands> = {};

export const savedCallHandlers = (_: Workbench): Handlers<SavedCallCommands> => ({});
