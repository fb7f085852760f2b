export type { SignIn, SignInHooks } from './sign-in.ts';
