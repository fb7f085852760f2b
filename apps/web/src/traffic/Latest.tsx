import { countOf } from '@wirebench/wire';
import { useEnded } from '../source/hooks.ts';

/** The way back to the end of a list that has stopped following it. */
export function Latest({ below, follow }: { below: number; follow: () => void }) {
  const ended = useEnded();
  if (below === 0) return null;
  return (
    <button type="button" className="traffic-latest" onClick={follow}>
      ↓ {ended ? 'To the end' : 'Follow latest'} <span className="muted">{countOf(below, 'row')} below</span>
    </button>
  );
}
