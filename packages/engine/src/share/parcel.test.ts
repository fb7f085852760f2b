import { type Presentation, readRecording } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { asidesOf, parcelLines } from './parcel.ts';
import { surveyOf } from './preview.ts';
import { Redaction } from './redaction.ts';
import { Survey } from './survey.ts';

const PASSWORD = 'tr0ub4dor-and-3';

function recordingOf(...calls: object[]) {
  const header = {
    wirebench: 1,
    startedAt: '2026-08-01T00:00:00Z',
    target: { transport: 'http', url: 'http://shop.test', headers: [] },
  };
  const events = calls.map((args, id) => {
    const text = JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name: 'do', arguments: args } });
    return { seq: id + 1, t: id, type: 'frame', conn: 1, from: 'client', text };
  });
  return readRecording([header, ...events].map((line) => JSON.stringify(line)).join('\n'));
}

test('a secret that one recording gives away is masked in the others, the notes and the words, and notes follow their steps', () => {
  const [plain, telling] = [recordingOf({ n: 1 }, { text: PASSWORD }), recordingOf({ password: PASSWORD })];
  const steps = [
    { step: '1.send', note: 'goes with its call' },
    { step: '2.send', note: `It is ${PASSWORD}`, hidden: true as const },
  ];
  const none = { steps: [], kinds: [] };
  const presentation: Presentation = {
    annotations: [{ steps, kinds: ['stderr'] }, none],
    words: {
      said: [{ at: 5, by: 'person', text: `Try ${PASSWORD}` }],
      annotations: { steps: [{ step: '9.model', note: 'of another conversation' }], kinds: [] },
    },
  };
  const first = new Survey();
  const second = new Survey(first);
  first.pushAsides(asidesOf(presentation));
  Array.from(surveyOf(plain, 2, first));
  Array.from(surveyOf(telling, 1, second));
  const choices = { keep: [], mask: [], drop: [] };
  const lines = [
    ...parcelLines({
      redactions: [new Redaction(plain, first, { ...choices, drop: [1] }), new Redaction(telling, second, choices)],
      presentation,
    }),
  ];
  expect(lines.join('\n')).not.toContain(PASSWORD);
  expect(JSON.parse(lines.at(-1) ?? '')).toEqual({
    annotations: [
      { steps: [{ step: '1.send', note: 'It is [masked password]', hidden: true }], kinds: ['stderr'] },
      none,
    ],
    words: { said: [{ at: 5, by: 'person', text: 'Try [masked password]' }], annotations: none },
  });
});
