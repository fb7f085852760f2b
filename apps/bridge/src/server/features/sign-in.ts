import { Refusal, type SignIn } from '@wirebench/engine';
import { isString, OAUTH_SHAPE, optional, type SignInCommands, shaped } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const SIGN_IN_INPUTS: Inputs<SignInCommands> = {
  signIn: { server: isString, settings: optional(shaped(OAUTH_SHAPE)) },
  finishSignIn: { server: isString, address: isString },
  cancelSignIn: { server: isString },
  refreshToken: { server: isString },
  signOut: { server: isString },
};

export function signInHandlers(workbench: Workbench): Handlers<SignInCommands> {
  function signInOf(server: string): SignIn {
    const { signIn } = workbench.get(server).client;
    if (!signIn) throw new Refusal('Only an HTTP server has a sign-in.');
    return signIn;
  }

  return {
    signIn: ({ server, settings }) => {
      const [{ client }, signIn] = [workbench.get(server), signInOf(server)];
      const link = signIn.begin(settings);
      // A connection that is still waiting goes on by itself.
      void signIn.succeeded().then((signedIn) => {
        if (signedIn && client.state.status === 'failed') workbench.connect(client);
      });
      return link;
    },
    finishSignIn: ({ server, address }) => signInOf(server).finish(address),
    cancelSignIn: ({ server }) => signInOf(server).cancel(),
    refreshToken: ({ server }) => signInOf(server).refresh(),
    signOut: async ({ server }) => {
      // Sessions and streams that were opened with the token end with it.
      await signInOf(server)
        .signOut()
        .finally(() => workbench.connect(workbench.get(server).client));
    },
  };
}
