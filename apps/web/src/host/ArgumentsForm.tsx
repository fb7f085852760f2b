import { type ReactNode, useState } from 'react';
import type { Complete } from '../form/context.ts';
import { draftFromJson, draftJson, newDraft } from '../form/draft.ts';
import { ValueEditor } from '../form/ValueEditor.tsx';
import { schemaProblems } from '../form/validate.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { onSendKey } from '../ui/useKey.ts';

const VIEWS = ['Form', 'JSON'] as const;

interface Props {
  schema: string;
  /** JSON text to start from. */
  initial?: string;
  /** The first is also what Enter does. */
  actions: [label: string, act: (args: string) => void][];
  complete?: (args: string) => Complete;
  onCancel: () => void;
  children?: ReactNode;
}

const focusFirstField = (form: HTMLElement | null) =>
  (
    form?.querySelector<HTMLElement>('.value-editor :is(input, textarea, select)') ??
    form?.querySelector<HTMLElement>('.primary')
  )?.focus();

/** The page's one form, with buttons. Arguments that break the schema go on the second try, as a model's may. */
export function ArgumentsForm({ schema, initial, actions, complete, onCancel, children }: Props) {
  const [draft, setDraft] = useState(() =>
    initial === undefined ? newDraft(schema, 'required') : draftFromJson(initial),
  );
  const [view, setView] = useState<(typeof VIEWS)[number]>('Form');
  const [tried, setTried] = useState(false);
  const [doubted, setDoubted] = useState<string>();
  const outcome = draftJson(draft, schema);
  const text = 'text' in outcome ? outcome.text : undefined;
  async function submit(act: ((args: string) => void) | undefined) {
    setTried(true);
    if (text === undefined) return;
    if (doubted !== text && (await schemaProblems(schema, text)).length > 0) setDoubted(text);
    else act?.(text);
  }
  const submitFirst = () => void submit(actions[0]?.[1]);
  return (
    <div className="stack" ref={focusFirstField} onKeyDown={onSendKey(submitFirst)}>
      <div className="row">
        <div className="grow">{children}</div>
        <Tabs label="Views of the arguments" names={VIEWS} selected={view} onSelect={setView} />
      </div>
      <ValueEditor
        schema={schema}
        draft={draft}
        onChange={setDraft}
        view={view === 'Form' ? 'form' : 'json'}
        label="Arguments"
        showErrors={tried}
        complete={complete?.(text ?? '{}')}
        onSubmit={submitFirst}
      />
      <div className="row wrap host-form-actions">
        {actions.map(([label, act], index) => (
          <button
            key={label}
            type="button"
            className={index === 0 ? 'button primary' : 'button'}
            onClick={() => void submit(act)}
          >
            {label}
          </button>
        ))}
        <button type="button" className="button" onClick={onCancel}>
          Back
        </button>
        {doubted !== undefined && doubted === text && (
          <span className="small warn" role="alert">
            This does not fit the schema. Press again to go on anyway.
          </span>
        )}
      </div>
    </div>
  );
}
