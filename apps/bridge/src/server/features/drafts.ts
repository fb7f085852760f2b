import { type DraftCommands, isString } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const DRAFT_INPUTS: Inputs<DraftCommands> = { holdsSecret: { text: isString } };

export const draftHandlers = (workbench: Workbench): Handlers<DraftCommands> => ({
  holdsSecret: ({ text }) => workbench.mask(text) !== text,
});
