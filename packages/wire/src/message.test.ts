import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { readMessage } from './message.ts';

const zeros = (count: number) => `[${'0,'.repeat(count - 1)}0]`;
const reply = (members: string) => `{"result":{${members},"isError":true},"id":7}`;
// The frame, its result and id, and the result's two members.
const room = LIMITS.jsonValues - 5;

test('a frame is built whole up to the limit of values', () => {
  expect(readMessage(reply(`"content":${zeros(room)}`))).toHaveProperty('result.content.length', room);
});

test('past that, items that Wirebench would go through are refused by name', () => {
  expect(readMessage(reply(`"content":${zeros(room + 1)}`))).toMatchObject({
    id: '7',
    pastLimit: true,
    problem: 'past the limit of 5,000,000 values',
  });
});

test('and data is left unbuilt, with the fields around it read', () => {
  const task = `"status":"completed","result":{"content":[1],"structuredContent":{"rows":${zeros(room)}}}`;
  expect(readMessage(reply(task))).toEqual({
    kind: 'result',
    id: '7',
    result: { status: 'completed', result: { content: [1], structuredContent: {} }, isError: true },
    abridged: true,
  });
});

test('a fault in unbuilt data still makes the frame malformed', () => {
  expect(readMessage(reply(`"rows":[${zeros(room)},]`))).toMatchObject({ problem: 'not JSON' });
});
