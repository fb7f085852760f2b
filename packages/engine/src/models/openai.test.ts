import { parseJson } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { chatCompletions } from './openai.ts';

test('OpenAI itself gets the new name of the limit, and no more stop sequences than it takes', () => {
  const stopSequences = ['a', 'b', 'c', 'd', 'e'];
  const prompt = { tools: [], messages: [], maxTokens: 9, stopSequences };
  const bodyFor = (url: string) => parseJson(chatCompletions.body(prompt, { url, model: 'm' }, () => undefined));
  expect(bodyFor('https://api.openai.com/v1')).toMatchObject({ max_completion_tokens: 9, stop: ['a', 'b', 'c', 'd'] });
  expect(bodyFor('http://localhost/v1')).toMatchObject({ max_tokens: 9, stop: stopSequences });
});
