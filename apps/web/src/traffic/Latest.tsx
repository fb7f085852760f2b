import { countOf } from '@wirebench/wire';

/** The way back to the end of a list that has stopped following it. */
export function Latest({ below, follow }: { below: number; follow: () => void }) {
  if (below === 0) return null;
  return (
    <button type="button" className="traffic-latest" onClick={follow}>
      ↓ Follow latest <span className="muted">{countOf(below, 'row')} below</span>
    </button>
  );
}
