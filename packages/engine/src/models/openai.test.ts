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

test('a call that a person played gets what Gemini and DeepSeek ask for, and nothing that others refuse', () => {
  const calls = ['a', 'b'].map((id) => ({ id, name: 'look', arguments: '{}' }));
  const prompt = {
    tools: [{ name: 'look', inputSchema: '{}' }],
    messages: [{ role: 'assistant' as const, text: '', calls }],
  };
  const added = (host: string) =>
    chatCompletions
      .body(prompt, { url: `https://${host}/v1`, model: 'm' }, () => undefined)
      .match(/"(reasoning_content|thought_signature)":"\w*"/g);
  expect(['generativelanguage.googleapis.com', 'api.deepseek.com', 'api.openai.com'].map(added)).toEqual([
    ['"thought_signature":"skip_thought_signature_validator"'],
    ['"reasoning_content":""'],
    null,
  ]);
});
