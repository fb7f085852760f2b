import { useMemo } from 'react';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { type Complete, FormContext } from './context.ts';
import { type Draft, draftJson, draftText, draftValue, newDraft } from './draft.ts';
import { withExample } from './example.ts';
import { SchemaForm } from './SchemaForm.tsx';
import { rootShape } from './schema/root.ts';
import { useStableCallback } from './useStableCallback.ts';
import { useVerdict } from './useVerdict.ts';
import { located, type Value } from './value.ts';
import { WillSend } from './WillSend.tsx';
import './form.css';

interface Props {
  /** JSON text as the server sent it; it may be broken, not an object, or enormous. */
  schema: string;
  draft: Draft;
  onChange: (draft: Draft) => void;
  view: 'form' | 'json';
  /** The accessible name, such as "Arguments" or "Answer". */
  label: string;
  /** Whether to flag what is still missing: true once the person has tried to send. */
  showErrors: boolean;
  /** Suggestions for top-level strings. */
  complete?: Complete | undefined;
  /** Enter in a box that holds one line. */
  onSubmit: () => void;
}

const MAX_LISTED = 8;

/** The one form for tools, prompts, resource templates and questions, with its JSON twin. */
export function ValueEditor({ schema, draft, onChange, view, label, showErrors, complete, onSubmit }: Props) {
  const shape = useMemo(() => rootShape(schema), [schema]);
  const outcome = useMemo(() => draftJson(draft, schema), [draft, schema]);
  const value = useMemo(() => (view === 'form' ? draftValue(draft, schema) : undefined), [view, draft, schema]);
  const verdict = useVerdict(schema, 'text' in outcome ? outcome.text : undefined);
  const problems = useMemo(() => verdict.problems.filter((each) => showErrors || !each.missing), [verdict, showErrors]);

  const { defaults } = draft;
  const setValue = (next: Value) => onChange({ kind: 'form', defaults, value: next });
  const submit = useStableCallback(onSubmit);
  const suggest = useStableCallback<Parameters<Complete>, Promise<string[]>>(
    async (name, text) => (await complete?.(name, text)) ?? [],
  );
  const completes = complete !== undefined;
  const form = useMemo(() => ({ submit, complete: completes ? suggest : undefined }), [submit, suggest, completes]);

  return (
    <fieldset className="value-editor stack" aria-label={value && label}>
      {value ? (
        <FormContext value={form}>
          <SchemaForm
            name={label}
            shape={shape}
            value={value}
            problems={problems}
            onChange={(_, next) => setValue(next)}
          />
        </FormContext>
      ) : (
        <JsonEditor
          label={label}
          schema={schema}
          value={draftText(draft, schema)}
          onChange={(text) => onChange({ kind: 'json', defaults, text })}
        />
      )}
      {!value && problems.length > 0 && (
        <ul className="small bad" aria-label="Problems">
          {problems.slice(0, MAX_LISTED).map(({ path, message }, index) => (
            <li key={index}>
              <Visible text={located(path, message)} />
            </li>
          ))}
        </ul>
      )}
      {verdict.unchecked && !(value && shape.problem) && (
        <p className="notice warn small">
          Not fully checked. <Visible text={verdict.unchecked} />
        </p>
      )}
      <WillSend outcome={outcome}>
        {!shape.problem && (
          <button
            type="button"
            className="link"
            onClick={() => setValue(withExample(draftValue(draft, schema), shape))}
          >
            Fill with an example
          </button>
        )}
        <button type="button" className="link" onClick={() => onChange(newDraft(schema, defaults))}>
          Reset
        </button>
      </WillSend>
    </fieldset>
  );
}
