// What the tour answers in the person's place.
import { type Answers, answersIn, elicitationAnswer, questionsIn, type Round } from '@wirebench/wire';
import { type CallEvidence, valueAt } from './evidence.ts';

/** By the key of the bookshop's question: the field, the usual answer, and another for a fork. */
const CHOICES: Record<string, [field: string, ...values: string[]]> = {
  edition: ['edition', 'hardback', 'paperback'],
  delivery: ['city', 'Tromsø', 'Lisbon'],
  supplier: ['supplier', 'Northern Bindery'],
};

function choose(key: string, given = '{}'): { value?: string; text: string } {
  const [field = '', ...values] = CHOICES[key] ?? [];
  const value = values.find((each) => each !== valueAt(given, 'content', field));
  return {
    value,
    text: value ? elicitationAnswer('accept', JSON.stringify({ [field]: value })) : '{"action":"cancel"}',
  };
}

export const ORDER_ANSWERS = ['edition', 'delivery'].map((key) => choose(key).text);

/** An answer to a round, and one that differs from what it was given if it has been answered. */
export function suggestion({ frame }: CallEvidence, round: Round): { value?: string; answers: Answers } {
  const [{ key } = { key: '' }] = questionsIn(frame(round.asked), round.by, round.keys);
  const { value, text } = choose(key, answersIn(frame(round.answer), round.by)[0]?.[1]);
  return { value, answers: [[key, text]] };
}

export const openRound = ({ call }: CallEvidence): Round | undefined =>
  call.status === 'waiting' ? call.rounds.at(-1) : undefined;
