// The steps in which one call takes more than one exchange.
import {
  actionOf,
  answersIn,
  asObject,
  asString,
  byteSize,
  countOf,
  formatBytes,
  ownReplyOf,
  questionsIn,
  type Round,
  statusText,
} from '@wirebench/wire';
import { openRound } from './answers.ts';
import { inResult } from './basics.tsx';
import { type CallEvidence, lastRows, valueAt } from './evidence.ts';
import { Fact } from './Fact.tsx';
import type { CallingStep, Look } from './step.ts';

const asked = ({ frame }: CallEvidence, round: Round) => (
  <Fact of={`“${questionsIn(frame(round.asked), round.by, round.keys)[0]?.message}”`} />
);

/** The first sentence of the result, without its full stop. */
function said({ call, frame }: CallEvidence) {
  const text = asString(valueAt(ownReplyOf(call.task, frame(call.reply)), 'result', 'content', 0, 'text')) ?? '';
  return <Fact of={`“${text.split(/\.(?: |$)/, 1)[0]}”`} />;
}

/** What was filled in, or else how the question was turned down. */
function given({ frame }: CallEvidence, answer: number | undefined) {
  const text = answersIn(frame(answer), 'result')[0]?.[1] ?? '{}';
  return <Fact of={Object.values(asObject(valueAt(text, 'content'))).join(', ') || actionOf(text)} />;
}

const inQuestion = ({ request, asked: seq }: Round): Look => ({
  pane: 'result',
  row: request,
  seq,
  paths: ['resultType', 'inputRequests', 'requestState'].map((member) => ['result', member]),
});

const inRetry = (seq: number): Look => ({
  pane: 'result',
  row: seq,
  seq,
  paths: ['inputResponses', 'requestState'].map((member) => ['params', member]),
});

export const QUESTIONS: CallingStep = {
  kind: 'calling',
  title: 'The server asks',
  item: { kind: 'tools', key: 'order_book' },
  sends: { args: async (isbn) => ({ isbn: await isbn() }) },
  tell(evidence) {
    const { call, frame } = evidence;
    const [open, before] = [openRound(evidence), call.rounds.at(-2)];
    if (open && !before)
      return {
        text: (
          <>
            <Fact of={call.name} /> needs to know more, so its result is{' '}
            <Fact of={valueAt(frame(open.asked), 'result', 'resultType')} />, with the question {asked(evidence, open)}{' '}
            for the person and not for the model. That request is now over, and the server is not waiting for anything.
          </>
        ),
        look: inQuestion(open),
      };
    if (open) {
      const state = asString(valueAt(frame(open.request), 'params', 'requestState')) ?? '';
      return {
        text: (
          <>
            The client sent the whole call again, with the answer {given(evidence, open.request)} and the{' '}
            <Fact of={formatBytes(byteSize({ text: state }))} /> of <code>requestState</code> that the server had handed
            it. That is all the memory the server has of this call, and now it asks {asked(evidence, open)}
          </>
        ),
        look: inRetry(open.request),
      };
    }
    return {
      text: (
        <>
          After the answer {given(evidence, call.request)} the server said {said(evidence)}. To the person that was one
          call with <Fact of={countOf(call.rounds.length, 'question')} />; on the wire it was{' '}
          <Fact of={countOf(call.rounds.length + 1, 'request')} />, each whole in itself.
        </>
      ),
      look: inResult(evidence, 'content', 'resultType'),
    };
  },
};

export const FORK: CallingStep = {
  kind: 'calling',
  title: 'Fork',
  item: QUESTIONS.item,
  sends: { forks: QUESTIONS },
  tell(evidence) {
    const { call } = evidence;
    const open = openRound(evidence);
    return {
      text: (
        <>
          Since the state travels with the request, any round can be answered anew: Wirebench sent the state of{' '}
          <Fact of={`round ${(call.fork?.round ?? 0) + 1}`} /> again, now with {given(evidence, call.seq)}. On this
          branch the server {open ? <>asks {asked(evidence, open)}</> : <>said {said(evidence)}</>}, and the first
          branch stays beside it.
        </>
      ),
      look: inRetry(call.seq),
    };
  },
};

export const TASK: CallingStep = {
  kind: 'calling',
  title: 'A task',
  item: { kind: 'tools', key: 'restock' },
  sends: { args: async (isbn) => ({ isbn: await isbn(), copies: 10 }) },
  tell(evidence) {
    const { call } = evidence;
    const { task } = call;
    const open = openRound(evidence);
    const polls = <Fact of={countOf(task?.polls ?? 0, 'poll')} />;
    const now = open ? (
      <>now the task asks {asked(evidence, open)}</>
    ) : call.status === 'complete' ? (
      <>
        after {polls} it had the result, {said(evidence)}.
      </>
    ) : (
      <>
        it is <Fact of={statusText(task?.status ?? call.status)} />, at <Fact of={`“${task?.message ?? '…'}”`} />.
      </>
    );
    return {
      text: task ? (
        <>
          Slow work need not hold a request open, so <Fact of={call.name} /> replied at once with{' '}
          <Fact of={`task ${task.id.split('-', 1)[0]}`} />. The client follows it with <code>tasks/get</code>, and {now}
        </>
      ) : (
        <>
          A server may reply with a task only to a client that says it takes them. Tasks are switched off in the
          Overview, so <Fact of={call.name} /> ran as an ordinary call.
        </>
      ),
      look: {
        pane: 'result',
        row: call.seq,
        seq: task?.origin?.frame,
        paths: ['resultType', 'taskId', 'status'].map((member) => ['result', member]),
      },
    };
  },
};

export const APP: CallingStep = {
  kind: 'calling',
  title: 'An app',
  item: { kind: 'tools', key: 'sales_chart' },
  sends: { args: () => ({ subject: 'all' }) },
  async tell(evidence) {
    const { server, call } = evidence;
    const rows = (await lastRows(server, 'method:ui/initialize', 10)).filter((row) => row.call === call.seq);
    const read = (await lastRows(server, 'method:resources/read ui://', 1))[0];
    const hello = rows[0];
    const own = (await lastRows(server, 'from:app method:tools/call', 2)).findLast(
      ({ forApp = 0 }) => forApp > call.seq,
    );
    if (own)
      return {
        text: (
          <>
            The app asked its host for <Fact of={own.name} />, and the host’s client sent the server an ordinary{' '}
            <Fact of={own.method} />. The host sees each such request and may refuse it, and no model took part.
          </>
        ),
        look: { pane: 'result', row: own.seq, seq: own.seq, paths: [['params', 'arguments']] },
      };
    return {
      text: (
        <>
          <Fact of={call.name} /> comes with a page of its own
          {hello && read && (
            <>
              , <Fact of={read.name} />
            </>
          )}
          , which the host shows in a sandbox and hands the result to.{' '}
          {hello ? (
            <>
              The app said <Fact of={hello.method} /> to the host, and can reach the server only through it: try another
              subject in the chart.
            </>
          ) : (
            'It is not running yet, so the result is all there is.'
          )}
        </>
      ),
      look: hello ? { pane: 'result', row: hello.seq, seq: hello.seq, paths: [['method']] } : inResult(evidence),
    };
  },
};
