// Deliberately odd answers to one round, and what the specification makes of the server's reply to each.
import { alteredState, withOtherArgument } from './alter.ts';
import { objectText, setAt } from './json/edit.ts';
import { entriesAt, textAt } from './json/spans.ts';
import { asObject, asString, parseJson } from './json/values.ts';
import { readMessage } from './message.ts';
import { INTERNAL_ERROR } from './protocol.ts';
import {
  type Answers,
  actionOf,
  askedBy,
  elicitationAnswer,
  type Question,
  questionsIn,
  requestStateIn,
  retryParams,
  sameShape,
} from './questions.ts';

/** A round that came in a result: the request, the reply that asked, and the answers if it has been answered. */
export interface Trial {
  request: string;
  asked: string;
  answers?: Answers;
}

export interface Verdict {
  grade: 'follows' | 'allowed' | 'should' | 'must' | 'unclear';
  text: string;
}

/** `again` is this question or an earlier one; `onward` is a later question or the final result. */
type Reaction = 'crashed' | 'error' | 'tool-error' | 'again' | 'onward';

export interface Experiment {
  id: string;
  title: string;
  /** What it finds out about the server. */
  question: string;
  /** The params to send, or why this round does not lend itself to the experiment. */
  plan(trial: Trial): { params: string } | { unfit: string };
  judge(reaction: Reaction): Verdict;
}

const questionsOf = (trial: Trial) => questionsIn(trial.asked, 'result');
const elicitations = (trial: Trial) => questionsOf(trial).filter(({ kind }) => kind === 'form' || kind === 'url');

function replacing(trial: Trial, replaced: Answers, unfit: string) {
  if (replaced.length === 0) return { unfit };
  return { params: retryParams(trial.request, trial.asked, [...new Map([...(trial.answers ?? []), ...replaced])]) };
}

function dismissal(action: 'decline' | 'cancel', title: string): Experiment {
  return {
    id: action,
    title,
    question: action === 'decline' ? 'Does it take no for an answer?' : 'Does it cope with a dismissed question?',
    plan: (trial) =>
      replacing(
        trial,
        elicitations(trial).map(({ key }) => [key, elicitationAnswer(action)]),
        'This round has no elicitation.',
      ),
    judge(reaction) {
      if (reaction === 'crashed')
        return { grade: 'must', text: `It failed with an internal error. Servers must handle a ${action}.` };
      if (reaction === 'error')
        return {
          grade: 'should',
          text: `It returned a protocol error, though a ${action} is a valid answer that servers should handle.`,
        };
      if (reaction === 'again')
        return { grade: 'allowed', text: 'It asked again. That is allowed, but the person has no way out.' };
      return { grade: 'follows', text: `It handled the ${action}.` };
    },
  };
}

function mistyped({ key, kind, params }: Question): Answers {
  const fields = kind === 'form' ? entriesAt(params, ['requestedSchema', 'properties']) : [];
  const wrong = (schema: string) =>
    ['number', 'integer', 'boolean', 'array'].includes(asString(asObject(parseJson(schema)).type) ?? '')
      ? '"wrong type"'
      : '12345';
  return fields.length > 0
    ? [[key, elicitationAnswer('accept', objectText(fields.map(([name, schema]) => [name, wrong(schema)])))]]
    : [];
}

/** The round's own accepted answers, with one change to the rest of the params. */
const withState = (change: (params: string, state: string, trial: Trial) => string | undefined) => (trial: Trial) => {
  const state = asString(parseJson(requestStateIn(trial.asked)));
  if (state === undefined) return { unfit: 'This round has no requestState.' };
  const accepted = trial.answers?.every(([, answer]) => (actionOf(answer) ?? 'accept') === 'accept');
  if (!trial.answers || !accepted) return { unfit: 'Accept this round first: the experiment reuses the answer.' };
  const params = change(retryParams(trial.request, trial.asked, trial.answers), state, trial);
  return params === undefined ? { unfit: 'This call has no argument to change.' } : { params };
};

const refusing =
  (onward: Verdict) =>
  (reaction: Reaction): Verdict => {
    if (reaction === 'onward') return onward;
    if (reaction === 'crashed')
      return {
        grade: 'allowed',
        text: 'It did not go on, but failed with an internal error instead of naming the problem.',
      };
    return {
      grade: 'follows',
      text: reaction === 'again' ? 'It did not go on, and asked again.' : 'It refused the request.',
    };
  };

export const EXPERIMENTS: readonly Experiment[] = [
  dismissal('decline', 'Decline'),
  dismissal('cancel', 'Cancel'),
  {
    id: 'omit',
    title: 'Omit the answer',
    question: 'Does it ask again?',
    plan: (trial) =>
      questionsOf(trial).length > 0
        ? { params: retryParams(trial.request, trial.asked, []) }
        : { unfit: 'This round has no question.' },
    judge(reaction) {
      if (reaction === 'again') return { grade: 'follows', text: 'It asked again.' };
      if (reaction === 'onward')
        return { grade: 'allowed', text: 'It went on without the answer, which is right only if it did not need it.' };
      return { grade: 'should', text: 'It returned an error. Servers should ask again for an answer that is missing.' };
    },
  },
  {
    id: 'wrong-type',
    title: 'Wrong type',
    question: 'Does it check the answer against its schema?',
    plan: (trial) => replacing(trial, questionsOf(trial).flatMap(mistyped), 'This round has no form field.'),
    judge: refusing({
      grade: 'should',
      text: 'It went on with values of the wrong type. Servers should validate answers against their schema.',
    }),
  },
  {
    id: 'altered-state',
    title: 'Altered state',
    question: 'Does it notice a changed requestState?',
    plan: withState((params, state, { request }) =>
      setAt(params, ['requestState'], JSON.stringify(alteredState(state, textAt(request, ['params']) ?? '{}'))),
    ),
    judge: refusing({
      grade: 'must',
      text: 'It went on with altered state. If the state affects access or business logic, servers must protect it and reject this.',
    }),
  },
  {
    id: 'no-state',
    title: 'No state',
    question: 'Does it need its requestState?',
    plan: withState((params) => setAt(params, ['requestState'], undefined)),
    judge: refusing({
      grade: 'allowed',
      text: 'It went on without its state: it either does not need it, or keeps it in memory. A retry on a fresh process tells which.',
    }),
  },
  {
    id: 'state-twice',
    title: 'Same state twice',
    question: 'Can the answered round be replayed?',
    plan: withState((params) => params),
    judge: refusing({
      grade: 'allowed',
      text: 'It took the same state a second time. That is allowed; where an effect may happen only once, the server must prevent this itself.',
    }),
  },
  {
    id: 'other-arguments',
    title: 'State with other arguments',
    question: 'Is the state bound to this request?',
    plan: withState(withOtherArgument),
    judge: refusing({
      grade: 'should',
      text: 'It took the state on a request with other arguments. Servers should bind state to the request that it came from.',
    }),
  },
];

/** `askedSoFar` holds the replies that asked this round and those before it. */
export function verdictOf(experiment: Experiment, reply: string, askedSoFar: string[]): Verdict {
  const message = readMessage(reply);
  if (message.kind !== 'result')
    return experiment.judge(message.kind === 'error' && message.error.code !== INTERNAL_ERROR ? 'error' : 'crashed');
  if (!askedBy(message)) return experiment.judge(message.result.isError === true ? 'tool-error' : 'onward');
  const asked = questionsIn(reply, 'result');
  const alike = askedSoFar.flatMap((text) =>
    questionsIn(text, 'result').flatMap((old) =>
      asked
        .filter((now) => sameShape(old, now))
        .map((now) => {
          // A server may add a complaint to a question that it repeats.
          const sameState = requestStateIn(text) === requestStateIn(reply);
          return { now, repeated: sameState || now.message.includes(old.message) };
        }),
    ),
  );
  if (!alike[0] || alike.some(({ repeated }) => repeated)) return experiment.judge(alike[0] ? 'again' : 'onward');
  const words = alike[0].now.message.slice(0, 200);
  return {
    grade: 'unclear',
    text: `It asked “${words}”, with the same fields and new state. Only you can tell whether that is a repeat or the next step.`,
  };
}
