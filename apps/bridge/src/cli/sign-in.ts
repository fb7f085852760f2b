import type { SignInHooks } from '@wirebench/engine';
import type { ServerSpec } from '@wirebench/wire';

export const SIGN_IN_FLAGS = {} as const;

export const SIGN_IN_HELP = '';

export const withSignInFlags = (spec: ServerSpec, _flags: object): ServerSpec => spec;

export const signInHooks = (_flags: object): SignInHooks => ({});
