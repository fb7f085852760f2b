import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath, parseIgnores } from '../compare/path.ts';
import { compareRecordings } from '../compare/recordings.ts';
import { asking, testRecording } from '../filter/test-recording.ts';
import { recordedSteps } from '../saved/recorded-steps.ts';
import { standingAlone } from '../saved/saved-call.ts';
import { Folds } from './folds.ts';

/** One call, which ends or asks again after each answer. Every reply takes a millisecond. */
function forking(words = (index: number) => `Question ${index}`) {
  const { call, reply, store, views } = testRecording();
  const rounds: { request: number; index: number }[] = [];
  let [id, last, reads] = [0, 0, 0];
  function ask(request: number, index: number) {
    last = reply(id, asking(words(index)));
    return rounds.push({ request, index }) - 1;
  }
  ask(call(++id, 'interview'), 0);
  return {
    views,
    rounds,
    reads: () => reads,
    /** Answers the round that was asked in this place, anew if it has an answer. */
    answer(this: void, place: number, action: string) {
      const { request = 0, index = 0 } = rounds[place] ?? {};
      const retry = call(++id, 'interview', { inputResponses: { q: { action } } }, { continues: request });
      if (action === 'accept') ask(retry, index + 1);
      else last = reply(id, {});
      return retry;
    },
    recorded(this: void) {
      const folds = new Folds();
      for (let seq = 1; seq <= last; seq++) folds.push(store.read(seq));
      return { ...store, folds, read: (seq: number) => (reads++, store.read(seq)) };
    },
  };
}

/** Each branch accepts the question that the one before it declined. */
function chain(depth: number, words?: (index: number) => string) {
  const made = forking(words);
  for (let place = 0; place < depth; place++) for (const action of ['decline', 'accept']) made.answer(place, action);
  return { ...made, last: made.answer(depth, 'decline') };
}

test('in any tree of forks, a call has the answers that led to it and the server’s time for them', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.constantFrom('accept', 'decline')), { maxLength: 30 });
  fc.assert(
    fc.property(moves, (all) => {
      const { rounds, answer, views, recorded } = forking();
      const paths: number[][] = [[]];
      const ended = all.flatMap(([pick, action]) => {
        const place = pick % rounds.length;
        const path = [...(paths[place] ?? []), answer(place, action)];
        return action === 'accept' ? (paths.push(path), []) : [path];
      });
      const stories = ended.map((path) => views.story({ run: path.at(-1), round: 'all' }).call);
      expect(stories.map((call) => call?.rounds.map((round) => round.answer))).toEqual(ended);
      expect(stories.map((call) => call?.serverMs)).toEqual(ended.map(({ length }) => length + 1));
      const steps = new Map(Array.from(recordedSteps(recorded()), (step) => [step.seq, step]));
      const answers = stories
        .map((call) => steps.get(call?.seq))
        .map((step) => step && 'answers' in step && standingAlone(step).answers.length);
      expect(answers).toEqual(ended.map(({ length }) => length));
    }),
    { seed: 11, numRuns: 40 },
  );
});

test('a chain of forks is held, compared and planned at a cost that follows its depth', async () => {
  async function cost(depth: number) {
    const { recorded, reads } = chain(depth);
    const left = recorded();
    expect((await compareRecordings(left, recorded())).sameCalls).toBe(depth + 1);
    expect([...recordedSteps(left)].filter((step) => 'answers' in step)).toHaveLength(depth + 1);
    return { reads: reads(), held: left.folds.calls.all.flatMap(({ rounds }) => rounds).length };
  }
  const [small, large] = [await cost(20), await cost(200)];
  expect(large.held).toBe(401);
  expect(large.reads).toBeLessThanOrEqual(10 * small.reads);
});

test('a difference in a shared round is told by the calls that answer it, at its place in the whole call', async () => {
  const [left, right] = [chain(9), chain(9, (index) => `${index === 4 ? 'Query' : 'Question'} ${index}`)];
  const paths = async (...ignore: string[]) =>
    (await compareRecordings(left.recorded(), right.recorded(), parseIgnores(ignore))).calls.flatMap((change) =>
      Array.from(change.differences(), ({ path }) => formatPath(path)),
    );
  expect(await paths('.rounds[0]', '.rounds[1]')).toEqual(Array(2).fill('.rounds[4].question.message'));
  expect(await paths('.rounds[4].question')).toEqual([]);
});

test('a story has one page of rounds and one of branches', () => {
  const { views, last: run } = chain(205);
  const story = views.story({ run });
  expect(story).toMatchObject({ rounds: { from: 200, total: 206 }, branches: { from: 200, total: 206, number: 206 } });
  expect(story.frames.length).toBeLessThan(30);
  const turned = views.story({ run, round: 45, branch: 45 });
  expect([turned.rounds.from, turned.call?.rounds.length]).toEqual([40, 20]);
  expect(turned.branches.rows[0]).toMatchObject({ number: 41, depth: 40, fork: { round: 39 } });
});
