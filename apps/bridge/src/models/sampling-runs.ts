// Servers' sampling requests on their way through the model. A run outlives the page, so a reload pays for nothing twice.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { Refusal, samplingPrompt } from '@wirebench/engine';
import { messageOf, type SamplingProgress, type SamplingRequest } from '@wirebench/wire';
import type { Workbench } from '../server/workbench.ts';
import { modelChoice } from './choice.ts';
import { withModelNames } from './renamed.ts';

interface Run {
  text: string;
  end?: SamplingProgress['end'];
  stopper: AbortController;
  news: EventEmitter;
}

const ENDED_KEPT = 50;
const runs = new Map<string, Run>();

export function startSampling(workbench: Workbench, request: SamplingRequest): string {
  const server = workbench.get(request.server);
  const model = modelChoice.model();
  if (model?.endpoint.url !== request.url || model.name !== request.model)
    throw new Refusal('Another model has been chosen since, so nothing was sent. Check the choice, and ask again.');
  const { prompt, restore } = withModelNames(samplingPrompt(request.params, request.untuned));
  const run: Run = { text: '', stopper: new AbortController(), news: new EventEmitter().setMaxListeners(0) };
  const { signal } = run.stopper;
  const unwatch = workbench.watch(() => {
    const { asked } = request;
    const withdrawn = asked !== undefined && !server.client.inbox.rounds.some((round) => round.asked === asked);
    if (withdrawn || !workbench.tabs.includes(server)) run.stopper.abort();
  });
  const onText = (piece: string) => {
    run.text += piece;
    run.news.emit('news');
  };
  void model
    .turn(prompt, { signal, onText })
    .then(
      (reply) => (run.end = { reply: { ...reply, calls: reply.calls.map(restore) } }),
      (error: unknown) => (run.end = signal.aborted ? 'stopped' : { problem: messageOf(error) }),
    )
    .finally(() => {
      unwatch();
      run.news.emit('news');
    });
  for (const [id] of [...runs].filter(([, { end }]) => end).slice(0, -ENDED_KEPT)) runs.delete(id);
  const id = randomUUID();
  runs.set(id, run);
  return id;
}

export async function followSampling(id: string, have: number): Promise<SamplingProgress> {
  const run = runs.get(id);
  if (!run) return { more: '', end: { problem: 'Wirebench no longer has this reply. Ask the model again.' } };
  while (!run.end && run.text.length <= have) await once(run.news, 'news');
  return { more: run.text.slice(have), end: run.end };
}

export const stopSampling = (id: string): void => runs.get(id)?.stopper.abort();
