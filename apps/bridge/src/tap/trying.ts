// "Try in the workbench": from a call in a recording to the same call, ready to run, on a connection of our own.
import { isDeepStrictEqual } from 'node:util';
import { Refusal, Revisit } from '@wirebench/engine';
import { type InputOf, type OutputOf, recordedCall } from '@wirebench/wire';
import { OpenServer } from '../server/open-server.ts';
import type { Workbench } from '../server/workbench.ts';
import { tapsOf } from './taps.ts';

export function revisit(workbench: Workbench, { server, call: seq }: InputOf<'planTry'>): Revisit {
  const recording = workbench.recording(server);
  const call = recording.folds.calls.byRequest.get(seq);
  if (!call) throw new Refusal('This recording has no such call.');
  return new Revisit(recording, recordedCall(recording, call, '').params ?? '{}', tapsOf(workbench).isOwn(server));
}

export function tryCall(workbench: Workbench, input: InputOf<'tryCall'>): OutputOf<'tryCall'> {
  const { spec, params } = revisit(workbench, input).connect(new Map(input.values));
  const open = workbench.tabs.find(
    (tab) =>
      tab instanceof OpenServer &&
      tab.client.state.status === 'ready' &&
      isDeepStrictEqual(
        [tab.spec.target, tab.spec.protocol, tab.spec.secrets],
        [spec.target, spec.protocol, spec.secrets],
      ),
  );
  const server = open?.id ?? workbench.add(spec);
  // The page gets masks, which this connection turns back when the call is run.
  return { server, params: workbench.tab(server).mask(params) };
}
