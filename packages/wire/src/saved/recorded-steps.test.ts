import { describe, expect, it } from 'vitest';
import { asking, testRecording } from '../filter/test-recording.ts';
import { Folds } from '../folds/folds.ts';
import { META } from '../protocol.ts';
import { recordedFeatures, recordedSteps } from './recorded-steps.ts';

const AUTO = { auto: true } as const;

function recording(capabilities = {}) {
  const made = testRecording();
  made.frame('client', { id: 0, method: 'initialize', params: { capabilities } }, AUTO);
  made.reply(0, {});
  made.frame('client', { method: 'notifications/initialized' }, AUTO);
  made.frame('client', { id: 100, method: 'tools/list' }, AUTO);
  made.reply(100, { tools: [] });
  const read = () => {
    const folds = new Folds();
    for (let seq = 1, last = made.add({ type: 'note', text: '' }); seq <= last; seq++) folds.push(made.store.read(seq));
    return { ...made.store, folds };
  };
  return { ...made, read, steps: () => [...recordedSteps(read())] };
}

const accepted = (city: string) => ({ q: { action: 'accept', content: { city } } });

describe('the steps of a recording', () => {
  it('are a host’s calls, without its upkeep and without what belongs to one run', () => {
    const { call, reply, frame, steps, read } = recording({ elicitation: {}, roots: {} });
    frame('client', { id: 1, method: 'ping' }, AUTO);
    reply(1, {});
    call(2, 'find', { arguments: {}, task: {}, _meta: { progressToken: 2, [META.logLevel]: 'info', tenant: 'a' } });
    reply(2, { resultType: 'complete', ttlMs: 5, content: [] });
    expect(steps()).toMatchObject([
      {
        name: 'find',
        params: '{"name":"find","arguments":{},"_meta":{"tenant":"a"}}',
        expect: { reply: '{"result":{"content":[]}}' },
      },
    ]);
    expect(recordedFeatures(read())).toEqual(['form', 'roots']);
  });

  it('take a branch from the start of its call, with its own answers', () => {
    const { call, reply, steps } = recording();
    const first = call(1, 'order');
    reply(1, { ...asking('Where?'), requestState: 's' });
    call(2, 'order', { inputResponses: accepted('Oslo'), requestState: 's' }, { continues: first });
    reply(2, { to: 'Oslo' });
    call(3, 'order', { inputResponses: accepted('Rome'), requestState: 's' }, { continues: first, forks: true });
    reply(3, { to: 'Rome' });
    const step = (name: string, city: string) => ({
      name,
      params: '{"name":"order"}',
      answers: [{ key: 'q', question: '{"message":"Where?"}', answer: JSON.stringify(accepted(city).q) }],
      expect: { reply: `{"result":{"to":"${city}"}}` },
    });
    expect(steps()).toMatchObject([step('order', 'Oslo'), step('order branch', 'Rome')]);
  });

  it('say why each of the person’s other frames is left out, and pass over probes', () => {
    const { add, call, reply, frame, steps } = recording();
    call(1, 'probe', {}, { exact: true, experiment: 'probe:bad-cursor' });
    const edited = call(2, 'edited');
    reply(2, { ...asking('Where?'), requestState: 's' });
    call(3, 'edited', { inputResponses: accepted('Oslo'), requestState: 'forged' }, { continues: edited });
    reply(3, {});
    call(4, 'edited', {}, { continues: edited, forks: true, experiment: 'no-state' });
    add({ type: 'failure', request: call(5, 'cancelled'), kind: 'cancelled', message: '' });
    add({ type: 'frame', conn: 1, from: 'client', exact: true, text: '{"id":' });
    frame('client', { method: 'notifications/hello' });
    call(6, 'typed', {}, { exact: true });
    frame('server', { id: 6, error: { code: -32602, message: 'No _meta' } });
    call(7, 'stale', { requestState: 's' });
    frame('client', { id: 8, method: 'tools/list', params: { cursor: '2' } });
    frame('client', { id: 9, method: 'resources/subscribe' });
    call(10, 'task');
    reply(10, { resultType: 'task', taskId: 't' });
    call(11, 'unfinished');
    expect(steps().map((step) => `${step.name}: ${'skipped' in step ? step.skipped : 'sent'}`)).toEqual(
      [
        'edited: One of its retries was edited',
        'edited 2: It is the experiment "no-state"',
        'cancelled: It ended with no reply to compare (cancelled)',
        'malformed frame: It is not a request',
        'notifications/hello: It is a notification',
        'typed: It was typed byte for byte',
        'stale: It answers a round of another call',
        'tools/list: It asks for a later page',
        'resources/subscribe: resources/subscribe belongs to the connection',
        'task: It had not ended',
        'unfinished: It had not ended',
      ].map((start) => expect.stringContaining(start) as string),
    );
  });
});
