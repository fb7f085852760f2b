// A task of the extension: its handle, and the state that a poll or a notification gives.
import { asObject } from '@wirebench/wire';
import { errorShape, METHODS } from './methods.ts';
import { inputRequest } from './questions.ts';
import { anyObject, count, is, object, record, type Shape } from './shape.ts';
import { taskMembers } from './values.ts';

export const taskHandle = object({
  ...taskMembers,
  ttlMs: is('an integer or null', (value) => value === null || Number.isInteger(value)),
  'pollIntervalMs?': count,
});

const DETAILS = new Map<unknown, Shape>([
  ['input_required', object({ inputRequests: record(inputRequest) })],
  ['completed', object({ result: METHODS.get('tools/call')?.result ?? anyObject })],
  ['failed', object({ error: errorShape(undefined) })],
]);

export const taskState: Shape = (value, walk) => {
  taskHandle(value, walk);
  DETAILS.get(asObject(value).status)?.(value, walk);
};
