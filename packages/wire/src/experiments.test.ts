import { describe, expect, it } from 'vitest';
import { EXPERIMENTS, type Trial, verdictOf } from './experiments.ts';

const asking = (field: string, requestState?: string) =>
  JSON.stringify({
    id: 1,
    result: {
      resultType: 'input_required',
      inputRequests: {
        q: {
          method: 'elicitation/create',
          params: { requestedSchema: { properties: { [field]: { type: 'string' } } } },
        },
      },
      requestState,
    },
  });
const trial: Trial = {
  request: '{"id":1,"method":"tools/call","params":{"name":"t","arguments":{"id":9007199254740993,"gift":true}}}',
  asked: asking('city', 'abcde'),
  answers: [['q', '{"action":"accept","content":{"city":"Oslo"}}']],
};
const experiment = (id: string) => EXPERIMENTS.find((each) => each.id === id)!;

describe('experiments', () => {
  it('change one thing and keep the rest, digits included', () => {
    const answered = '"inputResponses":{"q":{"action":"accept","content":{"city":"Oslo"}}}';
    const call = (gift: boolean) => `"name":"t","arguments":{"id":9007199254740993,"gift":${gift}}`;
    expect(experiment('altered-state').plan(trial)).toEqual({
      params: `{${call(true)},${answered},"requestState":"abAde"}`,
    });
    expect(experiment('no-state').plan(trial)).toEqual({ params: `{${call(true)},${answered}}` });
    expect(experiment('omit').plan(trial)).toEqual({ params: `{${call(true)},"requestState":"abcde"}` });
    expect(experiment('other-arguments').plan(trial)).toEqual({
      params: `{${call(false)},${answered},"requestState":"abcde"}`,
    });
  });

  it('say why a round does not lend itself to them', () => {
    expect(experiment('no-state').plan({ ...trial, asked: asking('city') })).toEqual({
      unfit: 'This round has no requestState.',
    });
    expect(experiment('state-twice').plan({ ...trial, answers: undefined })).toHaveProperty('unfit');
  });

  it('give no verdict on the same fields under other words and new state', () => {
    const worded = (message: string, state: string) =>
      asking('ok', state).replace('"params":{', `"params":{"message":"${message}",`);
    const grade = (reply: string) => verdictOf(experiment('wrong-type'), reply, [worded('Proceed?', 's1')]).grade;
    expect(grade(worded('Really delete everything?', 's2'))).toBe('unclear');
    expect(grade(worded('That was no string. Proceed?', 's2'))).toBe('follows');
  });

  it('tell a repeated question from the next one, even under the same key', () => {
    const grade = (reply: string) => verdictOf(experiment('altered-state'), reply, [trial.asked]).grade;
    expect(grade(asking('city'))).toBe('follows');
    expect(grade(asking('street'))).toBe('must');
    expect(grade('{"id":2,"error":{"code":-32602,"message":"no"}}')).toBe('follows');
  });
});
