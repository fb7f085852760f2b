import { useEffect, useState } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import type * as Renderer from './MarkdownRenderer.tsx';
import './markdown.css';

let loaded: typeof Renderer | undefined;

/** Markdown that has passed `isAffordable`. The source shows until the renderer has loaded, or if it cannot. */
export function Formatted({ text }: { text: string }) {
  const [renderer, setRenderer] = useState(loaded);
  useEffect(() => {
    import('./MarkdownRenderer.tsx').then((module) => setRenderer((loaded = module)), reportError);
  }, []);
  return (
    <div className="markdown">
      {renderer ? (
        <renderer.MarkdownRenderer text={text} />
      ) : (
        <p>
          <Visible text={text} />
        </p>
      )}
    </div>
  );
}
