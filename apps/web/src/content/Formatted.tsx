import { useDeferredValue, useEffect, useState } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import type * as Renderer from './MarkdownRenderer.tsx';
import './markdown.css';

const AT_ONCE = 2000;
let loaded: typeof Renderer | null = null;

/** Markdown that has passed `isAffordable`. The source shows until the renderer has loaded, or if it cannot. */
export function Formatted({ text }: { text: string }) {
  const [renderer, setRenderer] = useState(loaded);
  // Deferred, so that several long texts are parsed in a task each, after the first paint.
  const ready = useDeferredValue(renderer, text.length > AT_ONCE ? null : renderer);
  useEffect(() => {
    import('./MarkdownRenderer.tsx').then((module) => setRenderer((loaded = module)), reportError);
  }, []);
  return (
    <div className="markdown">
      {ready ? (
        <ready.MarkdownRenderer text={text} />
      ) : (
        <p>
          <Visible text={text} />
        </p>
      )}
    </div>
  );
}
