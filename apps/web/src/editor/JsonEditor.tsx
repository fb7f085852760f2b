import { lazy, Suspense } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import './editor.css';

export interface JsonEditorProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** JSON text, for completion and markers. Nothing that it refers to is fetched. */
  schema?: string | undefined;
}

// Monaco is megabytes, so it loads when the first editor is shown.
const MonacoEditor = lazy(async () => ({ default: (await import('./MonacoEditor.tsx')).MonacoEditor }));

export function JsonEditor(props: JsonEditorProps) {
  const loading = (
    <pre className="muted" aria-busy>
      <Visible text={props.value.slice(0, 2000)} />
    </pre>
  );
  return (
    <div className="json-editor">
      <Suspense fallback={loading}>
        <MonacoEditor {...props} />
      </Suspense>
    </div>
  );
}
