import { actionOf, textAt } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';

const ACTIONS = new Map([
  ['accept', 'Accepted'],
  ['decline', 'Declined'],
  ['cancel', 'Cancelled'],
]);
const ANSWER_CHARS = 400;

export function AnswerText({ text }: { text: string }) {
  const action = ACTIONS.get(actionOf(text) ?? '');
  const shown = action ? (textAt(text, ['content']) ?? '') : (textAt(text, ['content', 'text']) ?? text);
  return (
    <>
      <span className="muted">{action ?? 'Answered'}</span>{' '}
      <code>
        <Visible text={shown.length > ANSWER_CHARS ? `${shown.slice(0, ANSWER_CHARS)}…` : shown} />
      </code>
    </>
  );
}
