import { asObject } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';

/** Capabilities or extensions, each with the settings that are on. */
export function Names({ of }: { of: [string, unknown][] }) {
  if (of.length === 0) return <span className="muted">none</span>;
  return (
    <span className="row wrap overview-names">
      {of.slice(0, 100).map(([name, settings]) => {
        const on = Object.entries(asObject(settings)).flatMap(([key, value]) => (value ? key : []));
        return (
          <span key={name} className="badge">
            <Visible text={on.length > 0 ? `${name}: ${on.join(', ')}` : name} />
          </span>
        );
      })}
    </span>
  );
}
