import { kindOf, rootSpan, spanAt } from '@wirebench/wire';
import { editor, MarkerSeverity } from 'monaco-editor/editor';
import type { Problem } from '../form/check/explain.ts';

/** Underlines what the schema refuses, with the same verdict that the form and Run get. */
export function markProblems(model: editor.ITextModel, problems: Problem[]) {
  const text = model.getValue();

  const markers = problems.map(({ path, message, missing }) => {
    const found = spanAt(text, path);
    const span = found ?? spanAt(text, path.slice(0, -1)) ?? rootSpan(text);
    // Only the opening bracket of a container, so that its content stays readable.
    const isContainer = ['object', 'array'].includes(kindOf(text, span));
    const start = model.getPositionAt(span.start);
    const end = model.getPositionAt(isContainer ? span.start + 1 : span.end);
    return {
      severity: MarkerSeverity.Warning,
      message: missing && !found ? `${path.at(-1)}: ${message}` : message,
      startLineNumber: start.lineNumber,
      startColumn: start.column,
      endLineNumber: end.lineNumber,
      endColumn: end.column,
    };
  });
  editor.setModelMarkers(model, 'schema', markers);
}
