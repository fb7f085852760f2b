import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testRecording } from '../filter/test-recording.ts';
import { type MergedPlace, mergedAround, type Track, wordsTrack } from './merge.ts';

const gaps = fc.array(fc.record({ after: fc.constantFrom(0, 0.001, 0.1, 1, 7.3), hidden: fc.boolean() }), {
  maxLength: 12,
});

test('stepping visits every shown step once, in wall-clock order, and counts them', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(3), gaps), { maxLength: 3 }),
      fc.uniqueArray(fc.nat(20), { maxLength: 4 }),
      async (recordings, times) => {
        const start = 1_800_000_000_000;
        const said = times.toSorted((a, b) => a - b).map((at) => ({ at: start + at, by: 'person' as const, text: '' }));
        const expected = said.map(({ at }) => ({ key: `words ${at}.person`, micros: (at - start - 1) * 1000 }));
        const tracks = recordings.map(([offset, events], index): Track => {
          const { add, store, views } = testRecording();
          const hiding = { steps: [] as string[], kinds: [], tapped: false };
          for (const { after, hidden } of events) {
            const seq = add({ type: 'note', text: '' }, after);
            if (hidden) hiding.steps.push(`${seq}.note`);
            else
              expected.push({ key: `${index} ${seq}.note`, micros: Math.round((offset + store.read(seq).t) * 1000) });
          }
          return {
            id: String(index),
            startedAt: start + offset,
            around: (at, reach) => views.steps({ at, reach, hiding }),
          };
        });
        const all = [wordsTrack(said, { steps: [], kinds: [] }), ...tracks];
        const visited: string[] = [];
        async function visit(place: MergedPlace): Promise<void> {
          const { steps, current, total } = await mergedAround(all, place, 1);
          expect(total).toBe(expected.length);
          if (!current) return;
          expect(current.index).toBe(visited.length);
          visited.push(`${current.track} ${current.id}`);
          const next = steps[steps.indexOf(current) + 1];
          if (next) await visit({ track: next.track, step: next.id });
        }
        await visit('first');
        expect(visited).toEqual(expected.sort((a, b) => a.micros - b.micros).map(({ key }) => key));
        expect((await mergedAround(all, 'last', 1)).current?.index ?? -1).toBe(expected.length - 1);
      },
    ),
    { seed: 20260728 },
  );
});

test('a hidden step gives way to the next in time, whichever track that is in', async () => {
  const [one, other] = [testRecording(), testRecording()];
  one.add({ type: 'note', text: 'hidden' }, 1);
  one.add({ type: 'note', text: 'late' }, 9);
  other.add({ type: 'note', text: 'next' }, 5);
  const tracks = [one, other].map(({ views }, index): Track => {
    const hiding = { steps: index === 0 ? ['1.note'] : [], kinds: [], tapped: false };
    return { id: String(index), startedAt: 0, around: (at, reach) => views.steps({ at, reach, hiding }) };
  });
  expect((await mergedAround(tracks, { track: '0', step: '1.note' }, 2)).current?.text).toBe('next');
});
