import { actionOf, cutTo, textAt } from '@wirebench/wire';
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
        <Visible text={cutTo(shown, ANSWER_CHARS)} />
      </code>
    </>
  );
}
