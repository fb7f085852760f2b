import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { asking, testRecording } from './filter/test-recording.ts';

const stepsOf = (mermaid: string) =>
  mermaid
    .trimEnd()
    .split('\n')
    .slice(4)
    .map((line) => line.trim());

it('draws a call’s questions and answers, and nothing of other traffic', () => {
  const { add, call, reply, views } = testRecording();
  call(1, 'order_book');
  reply(1, asking('Which edition?'));
  add({ type: 'stderr', conn: 1, text: 'meanwhile' });
  const second = call(2, 'order_book', { inputResponses: { q: { action: 'decline' } } }, { continues: 1 });
  reply(2, { resultType: 'input_required', requestState: 's' });
  call(3, 'order_book', {}, { continues: second });
  reply(3, {});
  expect(stepsOf(views.mermaid({ call: second }))).toEqual([
    'You->>Wirebench: Run order_book',
    'Wirebench->>Server: tools/call order_book (id 1)',
    'Server-->>Wirebench: input required · 1 ms',
    'Wirebench->>You: Which edition?',
    'You-->>Wirebench: decline',
    'Wirebench->>Server: tools/call order_book (id 2)',
    'Server-->>Wirebench: input required · 1 ms',
    'Wirebench->>Server: tools/call order_book (id 3)',
    'Server-->>Wirebench: complete · 1 ms',
    'Wirebench-->>You: Result',
  ]);
  expect(views.mermaid({})).toContain('Note over Server: stderr#58; meanwhile');
});

it('draws a pushed question, and a timeout as Wirebench’s own note', () => {
  const { add, call, frame, views } = testRecording();
  call(1, 'ask');
  frame('server', { id: 1, method: 'elicitation/create', params: { message: 'Name?' } });
  frame('client', { id: 1, result: { action: 'accept', content: { n: 1 } } });
  add({ type: 'failure', request: 1, kind: 'timeout', message: 'silent' });
  expect(views.sequence({ call: 1, from: 2, count: 9 }).rows).toMatchObject([
    { from: 'server', to: 'client', text: 'elicitation/create (id 1)' },
    { from: 'client', to: 'person', text: 'Name?' },
    { from: 'person', to: 'client', text: 'accept {"n":1}' },
    { from: 'client', to: 'server', reply: true },
    { from: 'client', to: 'client', text: 'tools/call: timed out' },
  ]);
});

it('keeps any server text on one line of Mermaid, with no markup', () => {
  const hostile = fc.array(
    fc.constantFrom('\n', '\u2028', ';', '#', '%%', '<b>', 'wrap:', '$$', '`', '"', 'end', '\u202e'),
  );
  fc.assert(
    fc.property(hostile, fc.string({ unit: 'binary' }), (parts, text) => {
      const { add, views } = testRecording();
      add({ type: 'note', text: parts.join('') + text });
      expect(stepsOf(views.mermaid({}))).toEqual([
        expect.stringMatching(/^Note over Wirebench: (#\d+;|[^;#%<>:$`"&\p{C}\u2028])+$/u),
      ]);
    }),
    { seed: 20260728 },
  );
});

it('copies the end of a diagram that Mermaid would refuse, and says what is left out', () => {
  const { add, views } = testRecording();
  for (let line = 1; line <= 6000; line++) add({ type: 'note', text: `line ${line}` });
  const mermaid = views.mermaid({});
  const [note, ...steps] = stepsOf(mermaid);
  expect(mermaid.length).toBeLessThan(50_000);
  expect(note?.replace(/(\d),/, '$1')).toContain(`${6000 - steps.length} earlier steps left out`);
  expect(steps.at(-1)).toBe('Note over Wirebench: line 6000');
});

it('draws the same whether it is asked after every event or once, a slice at a time', () => {
  const { add, call, reply, frame, views, freshViews } = testRecording();
  const everything = { from: 0, count: 1e6 };
  const steps = [
    (id: number) => call(id, 'slow'),
    (id: number) => frame('server', { id, method: 'elicitation/create', params: { message: 'Name?' } }),
    (id: number) => frame('client', { id, result: { action: 'cancel' } }),
    () => add({ type: 'stderr', conn: 1, text: 'meanwhile' }),
    (id: number) => reply(id - 1, {}),
  ];
  for (let id = 1; id <= 850; id++)
    for (const step of steps) {
      step(id);
      views.sequence({ from: 0, count: 0 });
    }
  let clock = 0;
  const now = vi.spyOn(Date, 'now').mockImplementation(() => (clock += 100));
  const sliced = freshViews();
  expect(sliced.sequence(everything).undrawn).toBeGreaterThan(0);
  now.mockRestore();
  expect(JSON.stringify(sliced.sequence(everything))).toBe(JSON.stringify(views.sequence(everything)));
});
