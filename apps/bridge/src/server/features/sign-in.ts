import { Refusal } from '@wirebench/engine';
import { isString, type SignInCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const SIGN_IN_INPUTS: Inputs<SignInCommands> = { signIn: { server: isString } };

export const signInHandlers = (_: Workbench): Handlers<SignInCommands> => ({
  signIn: () => {
    throw new Refusal('That is not in this version of Wirebench yet.');
  },
});
