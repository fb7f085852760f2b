// What a server asks of the person, the same whether it came in a result, a pushed request, an error or a task.
import { objectText, setAt } from './json/edit.ts';
import { childrenOf, entriesAt, sliceOf, textAt } from './json/spans.ts';
import { asArray, asObject, asString, isObject, type JsonObject, parseJson } from './json/values.ts';
import type { Message } from './message.ts';
import { META, URL_ELICITATION_REQUIRED } from './protocol.ts';
import { relatedTo, taskMember } from './tasks/task.ts';

export type AskedBy = 'result' | 'push' | 'error' | 'task';

export interface Question {
  key: string;
  method: string;
  kind: 'form' | 'url' | 'sampling' | 'roots' | 'unknown';
  message: string;
  /** JSON text, as sent. */
  params: string;
}

/** For each question's key, the JSON text of the client's result. */
export type Answers = [key: string, text: string][];

const PUSHED = new Set(['elicitation/create', 'sampling/createMessage', 'roots/list']);

/** How a server's message asks for input, if it does. */
export function askedBy(message: Message): AskedBy | undefined {
  if (message.kind === 'result') return message.result.resultType === 'input_required' ? 'result' : undefined;
  if (message.kind === 'request') return PUSHED.has(message.method) ? 'push' : undefined;
  if (message.kind !== 'error' || message.error.code !== URL_ELICITATION_REQUIRED) return undefined;
  return asArray(asObject(message.error.data).elicitations).some(isObject) ? 'error' : undefined;
}

function question(key: string, request: string): Question {
  const parsed = asObject(parseJson(request));
  const method = asString(parsed.method) ?? '';
  const { mode = 'form', message } = asObject(parsed.params);
  const common = { key, method, params: textAt(request, ['params']) ?? '{}' };
  if (method === 'sampling/createMessage') return { ...common, kind: 'sampling', message: 'A reply from the model' };
  if (method === 'roots/list') return { ...common, kind: 'roots', message: 'The list of roots' };
  const known = method === 'elicitation/create' && (mode === 'form' || mode === 'url');
  return { ...common, kind: known ? mode : 'unknown', message: asString(message) ?? method };
}

/** A task's state repeats what was asked before, so `keys` picks out those of one round. */
export function questionsIn(frame: string, by: AskedBy, keys?: string[]): Question[] {
  if (by === 'task')
    return entriesAt(frame, [taskMember(frame), 'inputRequests'])
      .filter(([key]) => keys?.includes(key) ?? true)
      .map(([key, text]) => question(key, text));
  if (by === 'push') return [question('', frame)];
  if (by === 'result') return entriesAt(frame, ['result', 'inputRequests']).map(([key, text]) => question(key, text));
  const list = textAt(frame, ['error', 'data', 'elicitations']) ?? '[]';
  return childrenOf(list).map((child) =>
    question(String(child.key), `{"method":"elicitation/create","params":${sliceOf(list, child)}}`),
  );
}

/** The answers in the frame that followed a question. The retry after an error carries none. */
export function answersIn(frame: string, by: AskedBy): Answers {
  const result = by === 'push' ? textAt(frame, ['result']) : undefined;
  return result === undefined ? entriesAt(frame, ['params', 'inputResponses']) : [['', relatedTo(result, undefined)]];
}

export const requestStateIn = (frame: string): string | undefined => textAt(frame, ['result', 'requestState']);

export const elicitationAnswer = (action: 'accept' | 'decline' | 'cancel', content?: string): string =>
  objectText([
    ['action', JSON.stringify(action)],
    ['content', content],
  ]);

/** A request's params without the `_meta` that the engine adds afresh to every request. */
export function ownParams(request: string): string {
  let params = textAt(request, ['params']) ?? '{}';
  for (const key of ['progressToken', META.revision, META.clientInfo, META.capabilities, META.logLevel]) {
    params = setAt(params, ['_meta', key], undefined);
  }
  return textAt(params, ['_meta']) === '{}' ? setAt(params, ['_meta'], undefined) : params;
}

/** The params that answer an `input_required` reply: this round's answers, and its state exactly as it came. */
export function retryParams(request: string, reply: string, answers: Answers): string {
  const answered = setAt(ownParams(request), ['inputResponses'], answers.length > 0 ? objectText(answers) : undefined);
  return setAt(answered, ['requestState'], requestStateIn(reply));
}

export const actionOf = (answer: string): string | undefined => asString(asObject(parseJson(answer)).action);

/** A form's fields in the order sent, each with the JSON text of its schema. */
export const formFields = ({ params }: Question): [name: string, schema: string][] =>
  entriesAt(params, ['requestedSchema', 'properties']);

/** A field's default as JSON text. An answer cannot hold null, which is Pydantic's default for an optional field. */
export function fieldDefault(schema: string): string | undefined {
  const stated = textAt(schema, ['default']);
  return stated === 'null' ? undefined : stated;
}

/** The content of a form that is accepted as it stands. */
export const formDefaults = (question: Question): string =>
  objectText(formFields(question).map(([name, schema]) => [name, fieldDefault(schema)]));

/** Whether two questions take the same answer. The key alone does not say: a server may use one for every round. */
export const sameShape = (a: Question, b: Question): boolean =>
  a.key === b.key &&
  a.kind === b.kind &&
  textAt(a.params, ['requestedSchema']) === textAt(b.params, ['requestedSchema']);

/** Why an `input_required` result cannot be answered or retried, if that is so. */
export function unanswerable({ inputRequests, requestState }: JsonObject): string | undefined {
  if (!isObject(inputRequests ?? {})) return 'its inputRequests is not an object';
  const empty = Object.keys(asObject(inputRequests)).length === 0 && (requestState ?? undefined) === undefined;
  return empty ? 'it has neither a question nor a requestState' : undefined;
}

/** Whether a message that asks for input needs nothing from the person: it has only state, or asks only for roots. */
export function needsNobody(message: Message): boolean {
  if (message.kind === 'request') return message.method === 'roots/list';
  const asked = message.kind === 'result' ? Object.values(asObject(message.result.inputRequests)) : undefined;
  return asked?.every((each) => asObject(each).method === 'roots/list') ?? false;
}

/** The answers, with the list of roots added for each roots question that has none. */
export function withRoots(questions: Question[], answers: Answers, roots: readonly object[]): Answers {
  const unanswered = questions.filter(
    ({ kind, key }) => kind === 'roots' && !answers.some(([answered]) => answered === key),
  );
  return [...answers, ...unanswered.map(({ key }): Answers[number] => [key, JSON.stringify({ roots })])];
}
