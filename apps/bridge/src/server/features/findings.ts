import { Refusal } from '@wirebench/engine';
import { isString, type FindingCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const FINDING_INPUTS: Inputs<FindingCommands> = { check: { server: isString } };

export const findingHandlers = (_: Workbench): Handlers<FindingCommands> => ({
  check: () => {
    throw new Refusal('That is not in this version of Wirebench yet.');
  },
});
