import { isNumber, isString, listOf, type Shape, type ShareChoices, type ShareCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const CHOICES: Shape<ShareChoices> = { keep: listOf(isNumber), mask: listOf(isString), drop: listOf(isNumber) };

export const SHARE_INPUTS: Inputs<ShareCommands> = {
  sharePreview: { server: isString, through: isNumber, ...CHOICES },
  shareCalls: { server: isString, through: isNumber, search: isString, ...CHOICES },
};

const sharing = () => import('../../export/sharing.ts');

export const shareHandlers = (workbench: Workbench): Handlers<ShareCommands> => ({
  sharePreview: async (input) => (await sharing()).previewFor(workbench, input),
  shareCalls: async (input) => (await sharing()).callsFor(workbench, input),
});
