import { useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const TokenSummary = deferred(async () => (await import('./TokenSummary.tsx')).TokenSummary);

/** The Overview's account of the sign-in. */
export function SignInSummary() {
  const state = useServer((server) => server.signIn);
  return state?.token ? <TokenSummary state={state} token={state.token} /> : null;
}
