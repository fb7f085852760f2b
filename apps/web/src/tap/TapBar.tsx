import { useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const TapStatus = deferred(async () => (await import('./TapStatus.tsx')).TapStatus);

/** Who is being tapped, and the frames that are held. */
export function TapBar() {
  return useServer(({ tap }) => tap !== undefined) ? <TapStatus /> : null;
}
