import type { ClientSettings } from '@wirebench/wire';
import { useState } from 'react';

type RootList = ClientSettings['roots'];

function fileUri(text: string): string | undefined {
  if (text.startsWith('file://')) return text;
  const path = /^[a-z]:[\\/]/i.test(text) ? `/${text.replaceAll('\\', '/')}` : text;
  return path.startsWith('/') ? `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}` : undefined;
}

export function Roots({ roots, onChange }: { roots: RootList; onChange: (roots: RootList) => void }) {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const uri = fileUri(text.trim());
        setRefused(uri === undefined);
        if (uri === undefined) return;
        onChange([...roots.filter((root) => root.uri !== uri), { uri }]);
        setText('');
      }}
    >
      {roots.map(({ uri }) => (
        <div key={uri} className="row overview-root">
          <code className="grow">{uri}</code>
          <button
            type="button"
            className="link"
            aria-label={`Remove ${uri}`}
            onClick={() => onChange(roots.filter((root) => root.uri !== uri))}
          >
            Remove
          </button>
        </div>
      ))}
      <div className="row">
        <input
          className="input mono"
          aria-label="New root"
          aria-invalid={refused}
          placeholder="/an/absolute/path"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit" className="button">
          Add root
        </button>
      </div>
      {refused && (
        <p className="small bad" role="alert">
          A root is an absolute path or a file:// URI.
        </p>
      )}
    </form>
  );
}
