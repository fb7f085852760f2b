import type { ShareCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const SHARE_INPUTS: Inputs<ShareCommands> = {};

export const shareHandlers = (_: Workbench): Handlers<ShareCommands> => ({});
