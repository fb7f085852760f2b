// These clients have no tab, and end with their call, whatever becomes of the page that asked.
import { basename } from 'node:path';
import { Client, Refusal } from '@wirebench/engine';
import { type BothEras, type EraRun, type Frame, LEGACY_REVISIONS, MODERN_REVISION } from '@wirebench/wire';
import { demoTarget } from '../cli/target.ts';

const LIMIT_MS = 30_000;

async function callIn(revision: string, params: string, answers: string[]): Promise<EraRun> {
  const frames: Frame[] = [];
  const client = new Client(demoTarget(), {
    protocol: revision,
    onChange: (event) => event?.type === 'frame' && frames.push(event),
  });
  try {
    const trouble = await client.connect();
    if (trouble) throw new Refusal(`The demo server did not start in ${revision}. ${trouble.message}`);
    const left = [...answers];
    const { seq, outcome } = client.calls.start('tools/call', params, {
      limitMs: LIMIT_MS,
      answerer: (questions) => questions.map(({ key }) => [key, left.shift() ?? '{"action":"cancel"}']),
    });
    await outcome;
    const call = client.recorder.folds.calls.byRequest.get(seq);
    if (!call?.reply) throw new Refusal(`The call got no reply in ${revision}. ${call?.failure?.message ?? ''}`);
    return { revision, file: basename(client.recorder.file.path), frames, call };
  } finally {
    await client.close();
    client.recorder.file.close();
  }
}

export const callInBothEras = (params: string, answers: string[]): Promise<BothEras> =>
  Promise.all([callIn(MODERN_REVISION, params, answers), callIn(LEGACY_REVISIONS[0], params, answers)]);
