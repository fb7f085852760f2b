import { Refusal } from '@wirebench/engine';
import { type AppOutcome, isUnderWay, ownReplyOf, textAt } from '@wirebench/wire';
import type { Workbench } from '../server/workbench.ts';

/** How a call ends, with the target's secrets as the server sent them. Those of a sign-in stay masked. */
export async function outcomeOf(workbench: Workbench, server: string, seq: number): Promise<AppOutcome> {
  const { recorder } = workbench.get(server).client;
  const call = recorder.folds.calls.byRequest.get(seq);
  if (!call) throw new Refusal(`Event ${seq} is not a call’s request.`);
  await new Promise<void>((resolve) => {
    const check = () => {
      if (isUnderWay(call)) return;
      unwatch();
      resolve();
    };
    const unwatch = workbench.watch(check);
    check();
  });
  if (call.failure || call.reply === undefined)
    return { failure: call.failure ?? { kind: 'stopped', message: 'The call ended without a reply.' } };
  const text = ownReplyOf(call.task, recorder.frameText(call.reply));
  return call.status === 'error'
    ? { error: textAt(text, ['error']) ?? '{}' }
    : { result: textAt(text, ['result']) ?? '{}' };
}
