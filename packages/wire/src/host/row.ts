import type { EventOf } from '../events.ts';
import { byteSize, preview } from '../folds/row-text.ts';
import type { Grid } from '../folds/row.ts';
import type { HostStep } from './steps.ts';

const WORDS: Record<HostStep, string> = {
  picked: 'the person picked',
  attached: 'the application attached',
  proposed: 'the model proposed',
  allowed: 'the person allowed',
  edited: 'the person edited',
  denied: 'the person denied',
  given: 'the model was given the outcome of',
};

/** A step of a conversation crosses no wire, so its row has no direction and no method. */
export function addHostRow(grid: Grid, event: EventOf<'host'>): void {
  const { step, about, name = '' } = event;
  const row = grid.add(event, 'host', {
    text: preview(`${WORDS[step]} ${name}`.trim()),
    size: event.text === '' ? undefined : byteSize(event),
    ...(step === 'denied' && { status: 'nothing sent', tone: 'warn' }),
  });
  Object.assign(row, { step, name: preview(name), forHost: about });
}
