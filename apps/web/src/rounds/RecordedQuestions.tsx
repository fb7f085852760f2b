import type { Question } from '@wirebench/wire';
import { useState } from 'react';
import { usePage } from '../ui/Pager.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { QUESTIONS_A_PAGE } from './question.ts';

/** What a recorded round asked, as text: nothing in it can be answered or opened. */
export function RecordedQuestions({ questions, answered }: { questions: Question[]; answered: boolean }) {
  const [open, setOpen] = useState(!answered);
  const { shown, pager } = usePage(questions, 'questions', { size: QUESTIONS_A_PAGE });
  if (questions.length === 0) return null;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="small muted">What was asked</summary>
      {open && pager}
      {open &&
        shown.map(({ key, params }) => (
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
