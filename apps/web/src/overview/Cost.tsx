import { type CatalogView, estimateTokens, formatCount, instructionsText } from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { showItem } from '../catalog/subject.ts';
import { useServer } from '../source/hooks.ts';
import { Visible } from '../viewer/Visible.tsx';

const FEW = 6;
const MORE = 50;

/** What the tools and instructions take of a model's context. */
export function Cost({ identity, listings }: CatalogView) {
  const { items } = listings.tools;
  const [shown, setShown] = useState(FEW);
  const largest = useMemo(() => items.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens), [items]);
  const server = useServer(({ name }) => name);
  if (largest.length === 0) return null;
  const tools = items.reduce((total, { tokens }) => total + tokens, 0);
  const instructions = estimateTokens(instructionsText(server, identity?.instructions));
  return (
    <>
      <h3>
        Cost to a model: about {formatCount(tools + instructions)} tokens{' '}
        <span className="muted small">
          An estimate, at 4 characters each{instructions > 0 && `; ${formatCount(instructions)} are instructions`}.
        </span>
      </h3>
      <ol className="overview-costs" aria-label="Largest tools">
        {largest.slice(0, shown).map(({ key, tokens }) => (
          <li key={key}>
            <button type="button" onClick={() => showItem('tools', key)}>
              <span className="mono clip">
                <Visible text={key.slice(0, 200)} />
              </span>
              <span className="overview-bar" style={{ width: `${(100 * tokens) / (largest[0]?.tokens ?? 1)}%` }} />
              <span className="small muted">{formatCount(tokens)}</span>
            </button>
          </li>
        ))}
      </ol>
      {shown < largest.length && (
        <p>
          <button type="button" className="link" onClick={() => setShown(shown + MORE)}>
            Show more
          </button>
        </p>
      )}
    </>
  );
}
