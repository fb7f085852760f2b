import { elicitationAnswer } from '@wirebench/wire';
import type { Asking } from './question.ts';

export function Dismiss({ onAnswer }: Pick<Asking, 'onAnswer'>) {
  return (
    <>
      <button type="button" className="button" onClick={() => onAnswer(elicitationAnswer('decline'))}>
        Decline
      </button>
      <button type="button" className="button" onClick={() => onAnswer(elicitationAnswer('cancel'))}>
        Cancel
      </button>
    </>
  );
}
