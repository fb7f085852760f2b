// A sentence for each result and each error.
import { asArray, asObject, asString, type JsonObject } from '../../json/values.ts';
import {
  explainErrorCode,
  LISTS,
  type ListKind,
  META,
  UNSUPPORTED_REVISION,
  URL_ELICITATION_REQUIRED,
} from '../../protocol.ts';
import { createdTask } from '../../tasks/task.ts';
import { countOf, formatDuration } from '../../units.ts';
import {
  capabilitiesOf,
  contentFields,
  contentOf,
  named,
  namesOf,
  type Subject,
  saying,
  type Teller,
  type Telling,
  tell,
  tellers,
  taskNamed,
  under,
  valueAt,
} from './phrases.ts';
import { allWanted, questionFields } from './questions.ts';

const list = (kind: ListKind, noun: string, why: string): [string, Teller] => {
  const { method, field, id } = LISTS[kind];
  return [
    method,
    ({ body, server }) => {
      const names = asArray(body[field]).map((item) => asObject(item)[id]);
      const some = names.length > 0 ? ` (${namesOf(names, id === 'name' ? 3 : 1)}), ${why}` : '';
      const more = body.nextCursor === undefined ? '' : ', and a cursor for the next page';
      return tell(`${server} lists ${countOf(names.length, noun)}${some}${more}.`, [field, '*', id], 'nextCursor');
    },
  ];
};

function toolResult({ body, server, name }: Subject): Telling {
  const tool = named(name, 'the tool');
  if (body.isError === true)
    return tell(
      `${server} reports that ${tool} failed, with ${contentOf(body.content)}; it is a result and not a JSON-RPC error, so that a model can read it and try again.`,
      'isError',
      ...contentFields('content'),
    );
  const data = body.structuredContent === undefined ? '' : ', and structured data for programs to use';
  return tell(
    `${server} returns what ${tool} produced: ${contentOf(body.content)}${data}.`,
    // The text beside structured data usually repeats it.
    ...(data ? ['structuredContent'] : contentFields('content')),
  );
}

/** A task's state, in a poll's reply or a notification. */
export function taskState({ body, server }: Subject): Telling {
  const start = `${server} says that ${taskNamed(body.taskId)}`;
  const detail = saying(': ', body.statusMessage);
  if (body.status === 'input_required')
    return tell(
      `${start} is paused until it gets ${allWanted(body.inputRequests) || 'an answer'}.`,
      'status',
      ...questionFields('inputRequests', '*'),
    );
  if (body.status === 'completed' && body.result !== undefined) {
    const { content, isError } = asObject(body.result);
    const fields = contentFields('content').map((field) => ['result', ...field]);
    return tell(
      `${start} is done, and hands over ${isError === true ? 'the tool’s error' : 'its result'}: ${contentOf(content)}.`,
      'status',
      ...fields,
    );
  }
  if (body.status === 'failed')
    return tell(
      `${start} has failed${saying(': ', asObject(body.error).message) || detail}.`,
      'status',
      'statusMessage',
      'error',
    );
  return tell(`${start} is ${named(body.status, 'in no known state')}${detail}.`, 'status', 'statusMessage');
}

const done =
  (what: string): Teller =>
  ({ server }) =>
    tell(`${server} ${what}.`);

const RESULTS = tellers({
  'server/discover': ({ body, server }) =>
    tell(
      `${server} answers that it speaks protocol ${namesOf(asArray(body.supportedVersions)) || 'versions that it does not name'} and offers ${capabilitiesOf(body.capabilities) || 'nothing'}, so the client knows what it may ask for.`,
      'supportedVersions',
      'capabilities *',
      ['_meta', META.serverInfo, 'name'],
    ),
  initialize: ({ body, server }) =>
    tell(
      `${server} settles on protocol ${named(body.protocolVersion, 'of no version')} and offers ${capabilitiesOf(body.capabilities) || 'nothing'}; both sides must remember this until the session ends.`,
      'protocolVersion',
      'capabilities *',
    ),
  ...Object.fromEntries([
    list('tools', 'tool', 'which a model can choose from by their names, descriptions and schemas'),
    list('resources', 'resource', 'named by URI and not yet read'),
    list('templates', 'resource template', 'with blanks for the client to fill in'),
    list('prompts', 'prompt', 'for the person to pick from'),
    list('skills', 'skill', 'described now and loaded only when needed'),
  ]),
  'tools/call': toolResult,
  'tasks/result': toolResult,
  'resources/read': ({ body, server, name }) => {
    const contents = asArray(body.contents).map(asObject);
    const { text, blob, mimeType } = contents[0] ?? {};
    const size =
      typeof text === 'string'
        ? countOf(text.length, 'character')
        : typeof blob === 'string'
          ? 'base64 bytes'
          : 'nothing';
    const what =
      contents.length === 1
        ? `${size}${mimeType === undefined ? '' : ` of ${named(mimeType, 'no known type')}`}`
        : countOf(contents.length, 'part');
    return tell(
      `${server} returns ${named(name, 'the resource')} as ${what}; the host decides whether a model ever sees it.`,
      ...contentFields('contents'),
    );
  },
  'resources/directory/read': ({ body, server, name }) =>
    tell(
      `${server} lists ${countOf(asArray(body.resources).length, 'item')} in ${named(name, 'the folder')}.`,
      'resources * uri',
    ),
  'prompts/get': ({ body, server, name }) =>
    tell(
      `${server} returns ${named(name, 'the prompt')} as ${countOf(asArray(body.messages).length, 'message')} for the host to put before a model; the server itself never talks to one.`,
      'messages * role',
      'messages * content text',
    ),
  'skills/get': ({ server, name }) =>
    tell(
      `${server} returns the entry of ${named(name, 'the skill')}, against which the client can check each file that it reads.`,
      'skill',
    ),
  'completion/complete': ({ body, server }) => {
    const values = asArray(asObject(body.completion).values);
    return tell(
      `${server} suggests ${values.length > 0 ? `${countOf(values.length, 'value')}: ${namesOf(values)}` : 'nothing'}.`,
      'completion values',
    );
  },
  'tasks/get': taskState,
  'tasks/list': ({ body, server }) =>
    tell(`${server} lists ${countOf(asArray(body.tasks).length, 'task')}.`, 'tasks * taskId', 'tasks * status'),
  'tasks/update': done('confirms that the task has its answer'),
  'tasks/cancel': (subject) =>
    (subject.body.status === undefined ? done('acknowledges the request to stop the task') : taskState)(subject),
  'subscriptions/listen': done('ends the stream of changes, by at last answering the request that opened it'),
  'resources/subscribe': done('agrees to report changes to that resource'),
  'resources/unsubscribe': done('agrees to stop reporting changes to that resource'),
  'logging/setLevel': done('accepts the log level'),
  ping: done('answers with an empty result, which shows that it is alive'),
});

function created(
  { server, name }: Subject,
  { id, form, body }: { id: string; form: string; body: JsonObject },
): Telling {
  const every = body.pollIntervalMs ?? body.pollInterval;
  const pace = typeof every === 'number' ? ` every ${formatDuration(every)}` : ' later';
  const telling = tell(
    `${named(name, 'The work')} will take a while, so ${server} answers at once with ${taskNamed(id)}, which the client can ask about${pace}.`,
    'resultType',
    'taskId',
    'status',
    'pollIntervalMs',
    'pollInterval',
  );
  return form === 'modern' ? telling : under('task', telling);
}

export function tellResult(subject: Subject): Telling {
  const { body, server, method, name } = subject;
  if (body.resultType === 'input_required') {
    const needs = allWanted(body.inputRequests);
    const state = body.requestState === undefined ? '' : ', handing over its state so that it need remember nothing';
    return tell(
      needs
        ? `${server} cannot finish ${named(name, named(method))} without ${needs}, so it ends this request${state}.`
        : `${server} has no question but is not done, so it ends this request and expects it again${state}.`,
      'resultType',
      'requestState',
      ...questionFields('inputRequests', '*'),
    );
  }
  const task = method.startsWith('tasks/') ? undefined : createdTask(body, true);
  if (task) return created(subject, task);
  const members = namesOf(Object.keys(body).filter((key) => key !== '_meta' && key !== 'resultType'));
  return (
    RESULTS.get(method)?.(subject) ??
    tell(
      `${server} answers ${named(method, 'a request')}, a method that Wirebench does not know, with ${members ? `the fields ${members}` : 'an empty result'}.`,
      '*',
    )
  );
}

/** `who` refused. */
export function tellError({ body, text, method, name }: Subject, who: string): Telling {
  const { supported, elicitations } = asObject(body.data);
  const refusal = `${who} refuses ${named(name, named(method, 'a request'))} with error ${valueAt(text, 'code') ?? 'of no code'}`;
  if (body.code === UNSUPPORTED_REVISION)
    return tell(
      `${refusal}, since it speaks only protocol ${namesOf(asArray(supported)) || 'versions that it does not name'}.`,
      'code',
      'data',
    );
  if (body.code === URL_ELICITATION_REQUIRED)
    return tell(
      `${refusal} until the person has visited ${named(asObject(asArray(elicitations)[0]).url, 'a page')}.`,
      'code',
      'data elicitations * url',
    );
  if (method === 'server/discover')
    return tell(
      `${refusal}, which a client can take for a server from before 2026-07-28, and try the older handshake.`,
      'code',
      'message',
    );
  const meaning = explainErrorCode(body.code)
    .replace(/[:,.].*/, '')
    .toLowerCase();
  return tell(`${refusal} (${meaning})${saying(': ', asString(body.message))}.`, 'code', 'message');
}
