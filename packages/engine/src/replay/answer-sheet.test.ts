import { elicitationAnswer, plainQuestion, type Question } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { AnswerSheet } from './answer-sheet.ts';

const ROUNDS = 300;

test.each(['q', ''])('a call of many rounds, keyed "%s", looks at each saved answer a few times', (key) => {
  const questions = Array.from({ length: ROUNDS }, (_, round): Question => {
    const message = `Round ${round}?`;
    return { key, method: 'elicitation/create', kind: 'form', message, params: JSON.stringify({ message }) };
  });
  const answer = elicitationAnswer('accept', '{}');
  let looks = 0;
  const sheet = new AnswerSheet(
    questions.map((question) => ({ key: key || undefined, question: plainQuestion(question), answer })),
    { ignore: [], mask: (text) => (looks++, text) },
  );
  for (const question of questions)
    expect(sheet.answerer([question], key ? 'result' : 'push')).toEqual([[key, answer]]);
  expect([sheet.conclude(), sheet.differences]).toEqual([[], []]);
  expect(looks).toBeLessThan(10 * ROUNDS);
});
