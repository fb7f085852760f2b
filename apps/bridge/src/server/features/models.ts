import {
  isModelEndpoint,
  isNumber,
  isString,
  type ModelCommands,
  maybeNumber,
  oneOf,
  optional,
  PROVIDERS,
} from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const MODEL_INPUTS: Inputs<ModelCommands> = {
  modelSettings: {},
  chooseModel: { provider: oneOf('person', ...PROVIDERS), endpoint: optional(isModelEndpoint) },
  startSampling: {
    server: isString,
    asked: maybeNumber,
    params: isString,
    url: isString,
    model: isString,
    untuned: optional(oneOf(true)),
  },
  followSampling: { run: isString, have: isNumber },
  stopSampling: { run: isString },
};

const choice = async () => (await import('../../models/choice.ts')).modelChoice;
const runs = () => import('../../models/sampling-runs.ts');

export const modelHandlers = (workbench: Workbench): Handlers<ModelCommands> => ({
  modelSettings: async () => (await choice()).settings(),
  chooseModel: async (input) => (await choice()).choose(input),
  startSampling: async (input) => (await runs()).startSampling(workbench, input),
  followSampling: async ({ run, have }) => (await runs()).followSampling(run, have),
  stopSampling: async ({ run }) => (await runs()).stopSampling(run),
});
