import type { ClientSettings } from '@wirebench/wire';
import { useState } from 'react';
import { LineForm } from '../ui/LineForm.tsx';
import { typedPath } from '../ui/typedPath.ts';

type RootList = ClientSettings['roots'];

function fileUri(text: string): string | undefined {
  if (text.startsWith('file://')) return text;
  const path = /^[a-z]:[\\/]/i.test(text) ? `/${text.replaceAll('\\', '/')}` : text;
  return path.startsWith('/') ? `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}` : undefined;
}

export function Roots({ roots, onChange }: { roots: RootList; onChange: (roots: RootList) => void }) {
  const [refused, setRefused] = useState(false);
  function add(text: string, clear: () => void) {
    const uri = fileUri(typedPath(text));
    setRefused(uri === undefined);
    if (uri === undefined) return;
    onChange([...roots.filter((root) => root.uri !== uri), { uri }]);
    clear();
  }
  return (
    <>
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
      <LineForm
        label="New root"
        action="Add root"
        placeholder="/an/absolute/path"
        aria-invalid={refused}
        onSubmit={add}
      />
      {refused && (
        <p className="small bad" role="alert">
          A root is an absolute path or a file:// URI.
        </p>
      )}
    </>
  );
}
