// Answers the requests that a server pushes, or puts them to the person.
import {
  type Answers,
  askedBy,
  elicitationAnswer,
  METHOD_NOT_FOUND,
  needsNobody,
  type Question,
  questionsIn,
  type RequestMessage,
  relatedTo,
  taskIdIn,
  withRoots,
} from '@wirebench/wire';
import type { CallRunner, CallsHost } from './calls.ts';
import type { Connection } from './connection.ts';
import type { OpenRound } from './inbox.ts';

type Host = CallsHost & { calls: CallRunner };

/** What a server that pushed these questions hears when nobody answers them. */
export const dismissal = (questions: Question[]): Answers =>
  questions.flatMap(({ key, method }) => (method === 'elicitation/create' ? [[key, elicitationAnswer('cancel')]] : []));

export function takePushed(
  host: Host,
  connection: Connection,
  seq: number,
  text: string,
  message: RequestMessage,
): void {
  const { id, method } = message;
  const { recorder, inbox } = host;
  if (method === 'ping') return connection.respond(id, 'result', '{}');
  if (!askedBy(message))
    return connection.respond(
      id,
      'error',
      JSON.stringify({ code: METHOD_NOT_FOUND, message: `Method not found: ${method}` }),
    );
  const questions = questionsIn(text, 'push');
  const taskId = taskIdIn(message);
  const answer = (answers: Answers) => {
    const result = withRoots(questions, answers, host.settings.roots)[0]?.[1];
    if (result === undefined) connection.respond(id, 'error', '{"code":-1,"message":"The user rejected the request"}');
    else connection.respond(id, 'result', taskId === undefined ? result : relatedTo(result, taskId));
    connection.answered();
  };
  const call = recorder.folds.calls.byRequest.get(seq);
  const scripted = host.calls.scripted(call?.seq ?? 0, questions, 'push');
  if (scripted && 'kind' in scripted) {
    answer(dismissal(questions));
    return host.calls.cancel(call?.seq ?? 0, scripted);
  }
  if (scripted || !call || needsNobody(message)) return answer(scripted ?? []);
  const drop = (why: string, tell: boolean) => {
    if (tell && !connection.trouble) answer(dismissal(questions));
    else recorder.record({ type: 'failure', request: seq, kind: 'stopped', message: why });
  };
  inbox.add({
    asked: seq,
    call: call.seq,
    method: call.method,
    name: call.name,
    by: 'push',
    questions,
    connection,
    answer,
    drop,
  });
}

/** The server has withdrawn a request that it pushed. */
export function withdrawPushed(host: Host, connection: Connection, id: string): void {
  const { recorder, inbox } = host;
  const asked = (round: OpenRound) =>
    round.by === 'push' &&
    round.connection === connection &&
    recorder.folds.exchanges.bySeq.get(round.asked)?.id === id;
  inbox.drop(asked, 'The server withdrew its question.');
}
