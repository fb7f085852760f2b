import { useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const Banner = deferred(async () => (await import('./Banner.tsx')).Banner);

/** The banner over the workspace while a sign-in is needed, under way or failed. */
export function SignInNotice() {
  const state = useServer((server) => server.signIn);
  return state && state.status !== 'idle' ? <Banner state={state} /> : null;
}
