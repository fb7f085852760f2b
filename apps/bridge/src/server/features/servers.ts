import { parseTargetLine } from '@wirebench/engine';
import { isString, optional, type ServerCommands } from '@wirebench/wire';
import { demoTarget } from '../../cli/target.ts';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const SERVER_INPUTS: Inputs<ServerCommands> = { add: { line: optional(isString) } };

export const serverHandlers = (workbench: Workbench): Handlers<ServerCommands> => ({
  add: ({ line }) => workbench.add({ target: line === undefined ? demoTarget() : parseTargetLine(line) }),
});
