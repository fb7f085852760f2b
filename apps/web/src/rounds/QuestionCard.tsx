import { indentJson, jsonProblem, type Question, type Round } from '@wirebench/wire';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { useStored } from '../ui/useStored.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import { FormQuestion } from './FormQuestion.tsx';
import type { Work } from './question.ts';
import { SamplingQuestion } from './SamplingQuestion.tsx';
import { UrlQuestion } from './UrlQuestion.tsx';

interface Props {
  question: Question;
  round: Round;
  /** Where the half-written answer is stored. */
  place: string;
  fork: boolean;
  suggested: string | undefined;
  onAnswer: (text: string | undefined) => void;
}

const CARDS = {
  form: FormQuestion,
  url: UrlQuestion,
  sampling: SamplingQuestion,
  roots: undefined,
  unknown: undefined,
};

/** One question, in the controls for its kind or as raw JSON. */
export function QuestionCard({ question, round, place, fork, suggested, onAnswer }: Props) {
  const [work = {}, setWork] = useStored<Work>(place);
  const Card = CARDS[question.kind];
  if (Card && work.raw === undefined) {
    const rawLink = (answer: string) =>
      round.by !== 'error' && (
        <button
          type="button"
          className="link push"
          title="Write the whole answer yourself, right or wrong"
          onClick={() => setWork({ ...work, raw: indentJson(answer) })}
        >
          Raw JSON
        </button>
      );
    return <Card {...{ question, round, fork, suggested, work, setWork, onAnswer, rawLink }} />;
  }
  const raw = work.raw ?? '{}';
  const problem = jsonProblem(raw);
  const send = () => problem === undefined && onAnswer(raw.trim());
  return (
    <div className="stack" onKeyDown={onSendKey(send)}>
      {!Card && <p className="small muted">Wirebench has no controls for this kind of request. Its params:</p>}
      {!Card && <JsonView label="Question" text={question.params} />}
      <JsonEditor label="Raw answer" value={raw} onChange={(text) => setWork({ ...work, raw: text })} />
      {problem && <p className="small bad">Not JSON yet: {problem}</p>}
      <div className="row">
        <button type="button" className="button primary" disabled={problem !== undefined} onClick={send}>
          Send this answer
        </button>
        {Card && (
          <button type="button" className="link push" onClick={() => setWork({ ...work, raw: undefined })}>
            Back to the controls
          </button>
        )}
      </div>
    </div>
  );
}
