import { formatCount, type Item } from '@wirebench/wire';
import { useState } from 'react';
import { Icon } from '../content/Icon.tsx';
import { Markdown } from '../content/Markdown.tsx';
import { Visible } from '../viewer/Visible.tsx';
import './request.css';

const LONG_DESCRIPTION = 420;

export function Description({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  const long = text.length > LONG_DESCRIPTION || text.split('\n').length > 6;
  return (
    <div>
      <div className="request-description muted" data-clipped={long && !whole}>
        <Markdown text={text} />
      </div>
      {long && (
        <button type="button" className="link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? 'Less' : 'The whole description'}
        </button>
      )}
    </div>
  );
}

export function Heading({ name, item }: { name: string; item?: Item }) {
  return (
    <div className="pane-head">
      <Icon icons={item?.icons} />
      <h2 className="mono">
        <Visible text={name.slice(0, 300)} />
      </h2>
      {item?.title && (
        <span className="muted">
          <Visible text={item.title.slice(0, 200)} />
        </span>
      )}
      {item?.hints?.map((hint) => (
        <span key={hint} className={hint === 'destructive' ? 'badge bad' : 'badge'}>
          {hint}
        </span>
      ))}
    </div>
  );
}

export function Tokens({ item }: { item?: Item }) {
  if (!item?.tokens) return null;
  return (
    <span
      className="small muted push clip"
      title="An estimate of what its name, description and input schema cost a model"
    >
      about {formatCount(item.tokens)} tokens
    </span>
  );
}
