// What the tour says and shows now, worked out from the recording each time that it grows.
import { useQuery } from '@tanstack/react-query';
import { asObject, FAILURE_WORDS } from '@wirebench/wire';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { wantedApp } from '../apps/wanted.ts';
import { useStateOf } from '../shell/openServers.ts';
import { type Selection, select, useSelection } from '../source/selection.ts';
import { showPlaces } from '../traffic/showRow.ts';
import { inResult } from './basics.tsx';
import { APP } from './conversations.tsx';
import { type CallEvidence, callEvidence, valueAt } from './evidence.ts';
import { Fact } from './Fact.tsx';
import { activity } from './guide.ts';
import type { Progress } from './progress.ts';
import type { CallingStep, Look, Step } from './step.ts';
import { stepAt } from './steps.ts';

export interface Scene {
  /** Without it, there is nothing to say until the server has replied. */
  text?: ReactNode;
  look?: Look;
  place: Selection;
  evidence?: CallEvidence;
  /** The step's call ended badly. */
  failed?: boolean;
}

function mishap({ call, frame }: CallEvidence): ReactNode {
  if (call.failure)
    return (
      <>
        This call has no result ({FAILURE_WORDS[call.failure.kind]}). {call.failure.message}
      </>
    );
  const reply = frame(call.reply);
  const words = asObject(valueAt(reply, 'error')).message ?? valueAt(reply, 'result', 'content', 0, 'text');
  return (
    <>
      The server turned this call down, and its reply is below. <Fact of={words ?? call.task?.message} />
    </>
  );
}

async function callScene(server: string, step: CallingStep, run: number): Promise<Scene> {
  const evidence = await callEvidence(server, run);
  const { status, task } = evidence.call;
  const scene = { evidence, place: { server, kind: step.item.kind, item: step.item.key, run } };
  if (status === 'running' && !task) return scene;
  if (status === 'running' || status === 'waiting' || status === 'complete')
    return { ...scene, ...(await step.tell(evidence)) };
  return { ...scene, text: mishap(evidence), look: inResult(evidence), failed: true };
}

async function sceneOf(step: Step, server: string, run: number | undefined): Promise<Scene | null> {
  if (step.kind === 'calling') return run === undefined ? null : callScene(server, step, run);
  if (step.kind === 'eras') return null;
  return { ...(await step.tell(server)), place: { server, kind: undefined, item: undefined, run: undefined } };
}

const ERAS_SCENE: Scene = {
  place: { server: 'tour' },
  text: (
    <>
      The same order, with the same answers, has just run on two new connections, one in each era. In the old one the
      connection remembers who is calling and what was asked; in the new one each request says it all, so any copy of
      the server can take it.
    </>
  ),
};

const isAt = (now: Selection, { server, item, run }: Selection) =>
  now.server === server && now.item === item && now.run === run && now.pane === undefined;

export function useScene({ began, step: index, server = '', calls, eras }: Progress) {
  const step = stepAt(index);
  const run = calls[step.title];
  const { busy, leads } = activity.use((now) => now);
  const version = useStateOf(server, (state) => state?.versions.seq);
  const subject = `${began} ${server} ${index} ${run}`;
  const { data, error } = useQuery({
    queryKey: ['tour', subject, version, leads],
    queryFn: () => sceneOf(step, server, run),
    enabled: version !== undefined && !busy,
    structuralSharing: false,
    gcTime: 0,
    placeholderData: (last, query) => (query?.queryKey[1] === subject ? last : undefined),
  });
  const shown = step.kind === 'eras' ? eras && ERAS_SCENE : version === undefined ? undefined : data;
  const scene = shown ?? undefined;
  const away = useSelection((now) => scene !== undefined && !isAt(now, scene.place));

  // The page follows the step as it goes on, but never pulls back a person who has gone elsewhere.
  const led = useRef(leads);
  const point = useEffectEvent(() => {
    const asked = led.current !== leads;
    if (!scene || (away && !asked)) return;
    led.current = leads;
    const { place, look } = scene;
    if (asked) select({ ...place, pane: undefined, filter: undefined, traffic: undefined });
    if (asked && step === APP && run) wantedApp.set({ server, call: run });
    if (look) showPlaces(server, look);
  });
  const pointing = scene && !busy ? JSON.stringify([scene.place, scene.look, leads]) : undefined;
  useEffect(() => {
    if (pointing) point();
  }, [pointing]);

  return { scene, away, error };
}
