import { type HostCommands, isNumber } from '@wirebench/wire';
import type { Handlers, Inputs } from './feature.ts';

export const HOST_INPUTS: Inputs<HostCommands> = { said: {}, saidDuring: { from: isNumber, to: isNumber } };

export const hostHandlers = (): Handlers<HostCommands> => ({ said: () => [], saidDuring: () => [] });
