import { jsonProblem, oneLineJson } from '@wirebench/wire';
import { editor, Uri } from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useVerdict } from '../form/useVerdict.ts';
import { completeFrom } from './completion.ts';
import type { JsonEditorProps } from './JsonEditor.tsx';
import { markProblems } from './markers.ts';
import { OPTIONS } from './monaco.ts';

const MIN_HEIGHT = 120;
const MAX_HEIGHT = 440;

let created = 0;

export function MonacoEditor({ label, value, onChange, schema }: JsonEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const [model, setModel] = useState<editor.ITextModel>();
  const [contentHeight, setContentHeight] = useState(0);
  // Texts that were reported and have not come back yet: one that returns late must not undo later typing.
  const reported = useRef<string[]>([]);
  const syncing = useRef(false);
  const initialText = useEffectEvent(() => value);
  const report = useEffectEvent((text: string) => {
    reported.current.push(text);
    onChange(text);
  });

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const own = editor.createModel(initialText(), 'json', Uri.parse(`inmemory://editor/${++created}.json`));
    own.updateOptions({
      tabSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    const view = editor.create(host.current, { ...OPTIONS, model: own, ariaLabel: label });
    view.onDidContentSizeChange(() => setContentHeight(view.getContentHeight()));
    own.onDidChangeContent(() => syncing.current || report(own.getValue()));
    setContentHeight(view.getContentHeight());
    setModel(own);
    return () => {
      view.dispose();
      own.dispose();
    };
  }, [label]);

  useLayoutEffect(() => {
    const echoed = reported.current.indexOf(value);
    reported.current = echoed < 0 ? [] : reported.current.slice(echoed + 1);
    if (!model || model.isDisposed() || echoed >= 0 || model.getValue() === value) return;
    syncing.current = true;
    // As an edit, so that it can be undone.
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: value }], () => null);
    syncing.current = false;
  }, [model, value]);

  useEffect(() => (model && schema !== undefined ? completeFrom(model, schema) : undefined), [model, schema]);

  const json = useMemo(() => (jsonProblem(value) ? undefined : oneLineJson(value)), [value]);
  const { problems } = useVerdict(schema, json);
  useEffect(() => {
    if (model && !model.isDisposed()) markProblems(model, problems);
  }, [model, problems]);

  return <div ref={host} style={{ height: Math.min(Math.max(contentHeight, MIN_HEIGHT), MAX_HEIGHT) }} />;
}
