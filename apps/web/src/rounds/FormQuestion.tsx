import { elicitationAnswer, textAt } from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { draftFromJson, draftJson, newDraft } from '../form/draft.ts';
import { ValueEditor } from '../form/ValueEditor.tsx';
import { schemaProblems } from '../form/validate.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { onSendKey } from '../ui/useKey.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Dismiss } from './Dismiss.tsx';
import type { Asking } from './question.ts';

export function FormQuestion({ question, fork, suggested, work, setWork, onAnswer, rawLink }: Asking) {
  const schema = textAt(question.params, ['requestedSchema']) ?? '{"type":"object"}';
  const before = suggested === undefined ? undefined : textAt(suggested, ['content']);
  const start = useMemo(
    () => (fork && before !== undefined ? draftFromJson(before) : newDraft(schema, 'all')),
    [fork, before, schema],
  );
  const draft = work.draft ?? start;
  const outcome = draftJson(draft, schema);
  const content = 'text' in outcome ? outcome.text : undefined;
  const [refused, setRefused] = useState<{ content?: string }>();

  async function accept() {
    if (content !== undefined && (await schemaProblems(schema, content)).length === 0)
      onAnswer(elicitationAnswer('accept', content));
    else setRefused({ content });
  }
  const submit = () => void accept();

  return (
    <div className="stack" onKeyDown={onSendKey(submit)}>
      <ValueEditor
        schema={schema}
        draft={draft}
        onChange={(next) => setWork({ draft: next })}
        view="form"
        label="Answer"
        showErrors={refused !== undefined}
        onSubmit={submit}
      />
      {content !== undefined && refused?.content === content && (
        <div ref={bringIntoView} className="notice warn row round-refused" role="alert">
          <p className="grow">This answer does not fit the requested schema.</p>
          <button type="button" className="button" onClick={() => onAnswer(elicitationAnswer('accept', content))}>
            Send anyway
          </button>
        </div>
      )}
      <div className="row wrap round-answers">
        <button type="button" className="button primary" onClick={submit}>
          Accept
        </button>
        <Dismiss onAnswer={onAnswer} />
        {!fork && before !== undefined && (
          <button
            type="button"
            className="link"
            title={spellOut(before.slice(0, 500))}
            onClick={() => setWork({ draft: draftFromJson(before) })}
          >
            Use the last answer
          </button>
        )}
        {rawLink(elicitationAnswer('accept', content ?? '{}'))}
      </div>
    </div>
  );
}
