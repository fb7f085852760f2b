import { APP_PARTIES, type AppCommands, isBoolean, isNumber, isString, listOf, oneOf, shaped } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

const RUN = { server: isString, run: isNumber };

export const APP_INPUTS: Inputs<AppCommands> = {
  readApp: { server: isString, call: isNumber },
  openApp: {
    server: isString,
    call: isNumber,
    read: isNumber,
    page: isString,
    grants: shaped({ sources: listOf(isString), relaxed: isBoolean }),
  },
  appMessage: { ...RUN, by: oneOf(...APP_PARTIES), text: isString },
  appRequest: { ...RUN, asked: isNumber, agreed: isBoolean },
  appOutcome: { server: isString, call: isNumber },
  closeApp: { ...RUN, reason: isString },
};

export function appHandlers(workbench: Workbench): Handlers<AppCommands> {
  const runs = async () => (await import('../../apps/runs.ts')).appRunsOf(workbench);
  return {
    readApp: async (input) => (await runs()).read(input),
    openApp: async (input) => (await runs()).open(input),
    appMessage: async (input) => (await runs()).get(input).record(input.by, input.text),
    appRequest: async (input) => (await runs()).get(input).relay(input.asked, input.agreed),
    appOutcome: async (input) => (await runs()).outcome(input),
    closeApp: async (input) => (await runs()).close(input),
  };
}
