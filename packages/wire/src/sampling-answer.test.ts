import { expect, test } from 'vitest';
import { samplingAnswer, samplingReplyIn } from './sampling-answer.ts';

const call = { id: 'a', name: 'count', arguments: '{"n":1.10}' };

test('calls keep their digits, on one line, and are read back', () => {
  const answer = samplingAnswer({ text: '', calls: [{ ...call, arguments: '{\n  "n": 1.10\n}\n' }] });
  expect(answer).toBe(
    '{"role":"assistant","content":[{"type":"tool_use","id":"a","name":"count","input":{"n":1.10}}],"model":"wirebench-person","stopReason":"toolUse"}',
  );
  expect(samplingReplyIn(answer)).toEqual({ text: '', calls: [call] });
  expect(samplingReplyIn(samplingAnswer('Fern'))).toEqual({ text: 'Fern', calls: [] });
  expect(samplingReplyIn('{}')).toBeUndefined();
});

test('the stop reason follows the calls as edited, unless the reply was cut', () => {
  expect(samplingAnswer({ text: 'Hi', model: 'm', stopReason: 'toolUse' })).toContain('"m","stopReason":"endTurn"');
  expect(samplingAnswer({ text: 'Hi', calls: [call], stopReason: 'maxTokens' })).toContain('"maxTokens"');
});
