// In 2025-11-25 a tool may insist on being called as a task. Such a call is two requests: one makes the task, and
// `tasks/result` waits for its result.
import { asObject, asString, type JsonObject, kindOf, parseJson, setAt, textAt } from '@wirebench/wire';
import type { Recorder } from './recording/recorder.ts';

export const offersToolTasks = (capabilities: JsonObject): boolean =>
  asObject(asObject(asObject(capabilities.tasks).requests).tools).call !== undefined;

/** The params of a `tools/call`, asking for a task if the tool works no other way. */
export function withRequiredTask({ folds: { catalog } }: Recorder, params: string): string {
  if (!offersToolTasks(catalog.identity?.capabilities ?? {}) || kindOf(params) !== 'object') return params;
  const definition = catalog.definition('tools', asString(parseJson(textAt(params, ['name']))) ?? '') ?? '{}';
  const required = textAt(definition, ['execution', 'taskSupport']) === '"required"';
  return required && textAt(params, ['task']) === undefined ? setAt(params, ['task'], '{}') : params;
}
