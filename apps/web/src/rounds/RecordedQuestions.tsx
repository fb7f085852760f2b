import type { Question } from '@wirebench/wire';
import { useState } from 'react';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';

/** What a recorded round asked, as text: nothing in it can be answered or opened. */
export function RecordedQuestions({ questions, answered }: { questions: Question[]; answered: boolean }) {
  const [open, setOpen] = useState(!answered);
  if (questions.length === 0) return null;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="small muted">What was asked</summary>
      {open &&
        questions.map(({ key, params }) => (
          <div key={key}>
            {questions.length > 1 && (
              <code className="muted">
                <Visible text={key} />
              </code>
            )}
            <JsonView label="Question" text={params} />
          </div>
        ))}
    </details>
  );
}
