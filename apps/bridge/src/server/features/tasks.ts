import { Refusal } from '@wirebench/engine';
import { isBoolean, isString, optional, type TaskCommands } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const TASK_INPUTS: Inputs<TaskCommands> = {
  pickUpTask: { server: isString, id: isString, cancel: optional(isBoolean) },
  forgetTask: { server: isString, id: isString },
};

export const taskHandlers = (workbench: Workbench): Handlers<TaskCommands> => ({
  pickUpTask({ server, id: shown, cancel }) {
    const { calls, tasks, recorder } = workbench.get(server).client;
    if (shown === '') throw new Refusal('Give the id of a task.');
    const id = recorder.masker.restore(shown);
    const call = tasks.callOf(id) ?? calls.pickUp(id).seq;
    if (cancel) calls.cancel(call);
    return call;
  },
  async forgetTask({ server, id }) {
    const { keptTasks, client } = workbench.get(server);
    await keptTasks.drop(client.recorder.masker.restore(id));
    workbench.changed();
  },
});
