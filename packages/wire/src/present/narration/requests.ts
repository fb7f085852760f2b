// A sentence for each request, of either era and either side.
import { asArray, asObject } from '../../json/values.ts';
import { META } from '../../protocol.ts';
import { countOf } from '../../units.ts';
import { capabilitiesOf, named, type Teller, tell, tellers, taskNamed, valueAt, withArguments } from './phrases.ts';
import { allGiven, questionFields, wanted } from './questions.ts';

const list =
  (what: string, why: string): Teller =>
  ({ body, server }) =>
    body.cursor === undefined
      ? tell(`The client asks ${server} for its ${what}, ${why}.`)
      : tell(
          `The client asks ${server} for the next page of its ${what}, with the cursor that ended the last page.`,
          'cursor',
        );

const aboutTask =
  (sentence: (server: string, task: string) => string): Teller =>
  ({ body, server }) =>
    tell(sentence(server, taskNamed(body.taskId)), 'taskId');

/** What a `subscriptions/listen` filter names. */
export function changesIn(filter: unknown): string[] {
  const { toolsListChanged, promptsListChanged, resourcesListChanged, resourceSubscriptions, taskIds } =
    asObject(filter);
  const counted = (items: unknown, noun: string) => asArray(items).length > 0 && countOf(asArray(items).length, noun);
  return [
    toolsListChanged === true && 'its tools',
    promptsListChanged === true && 'its prompts',
    resourcesListChanged === true && 'its list of resources',
    counted(resourceSubscriptions, 'resource'),
    counted(taskIds, 'task'),
  ].filter((each) => each !== false);
}

export const CLIENT_REQUESTS = tellers({
  'server/discover': ({ body, server }) =>
    tell(
      `The client asks ${server} what it can do; no session is opened, so this request carries its own protocol version (${named(asObject(body._meta)[META.revision], 'missing here')}).`,
      ['_meta', META.revision],
    ),
  initialize: ({ body, server }) =>
    tell(
      `The client opens a session with ${server}, proposing protocol ${named(body.protocolVersion, 'of no version')} and saying, once for the whole session, that it supports ${capabilitiesOf(body.capabilities) || 'nothing optional'}.`,
      'protocolVersion',
      'capabilities',
    ),
  ping: ({ server }) => tell(`The client checks that ${server} is still there.`),
  'tools/list': list('tools', 'so that the host can offer them to a model'),
  'resources/list': list('resources', 'the data that the application can attach to a model’s context'),
  'resources/templates/list': list('resource templates', 'the patterns of URIs that can be filled in and read'),
  'prompts/list': list('prompts', 'the ready-made messages that a person can pick'),
  'skills/list': list('skills', 'the instructions that a model loads only when it needs them'),
  'tasks/list': list('tasks', 'to see what work is still under way'),
  'tools/call': ({ body, text, server }) =>
    tell(
      `The client asks ${server} to run its tool ${named(body.name, 'of no name')} ${withArguments(text, 'arguments')}${body.task === undefined ? '' : ', as a task whose result it will fetch later'}.`,
      'name',
      'arguments',
      'task',
    ),
  'resources/read': ({ body, server }) => {
    const uri = named(body.uri, 'a resource without a URI');
    const what = uri.startsWith('ui://') ? ', the page of an app that the host will show in a sandbox' : '';
    return tell(`The client asks ${server} for the contents of ${uri}${what}.`, 'uri');
  },
  'resources/directory/read': ({ body, server }) =>
    tell(`The client asks ${server} which files are in the folder ${named(body.uri)}.`, 'uri'),
  'prompts/get': ({ body, text, server }) =>
    tell(
      `The client asks ${server} to fill in its prompt ${named(body.name, 'of no name')} ${withArguments(text, 'arguments')}.`,
      'name',
      'arguments',
    ),
  'skills/get': ({ body, server }) =>
    tell(
      `The client asks ${server} for the entry of the skill ${named(body.uri)}, so that it can check the skill’s files.`,
      'uri',
    ),
  'completion/complete': ({ body, text, server }) =>
    tell(
      `The client asks ${server} to suggest values for ${named(asObject(body.argument).name, 'an argument')}, of which ${valueAt(text, 'argument', 'value') ?? 'nothing'} has been typed so far.`,
      'ref',
      'argument',
    ),
  'subscriptions/listen': ({ body, server }) =>
    tell(
      `The client opens a stream on which ${server} can report changes to ${changesIn(body.notifications).join(', ') || 'nothing in particular'}; this request stays open for as long as it listens.`,
      'notifications',
    ),
  'resources/subscribe': ({ body, server }) =>
    tell(`The client asks ${server} to say whenever ${named(body.uri)} changes.`, 'uri'),
  'resources/unsubscribe': ({ body, server }) =>
    tell(`The client tells ${server} to stop reporting changes to ${named(body.uri)}.`, 'uri'),
  'logging/setLevel': ({ body, server }) =>
    tell(
      `The client asks ${server} to send log messages of level ${named(body.level, 'unknown')} and above for the rest of the session.`,
      'level',
    ),
  'tasks/get': aboutTask(
    (server, task) => `The client asks ${server} how ${task} is going, since no request is waiting for its result.`,
  ),
  'tasks/result': aboutTask(
    (server, task) => `The client asks ${server} for the result of ${task}, which comes once the task has ended.`,
  ),
  'tasks/cancel': aboutTask((server, task) => `The client asks ${server} to stop ${task}.`),
  'tasks/update': ({ body, text }) =>
    tell(
      `The client lets ${taskNamed(body.taskId)} go on, with ${allGiven(text) || 'no answer'}.`,
      'taskId',
      'inputResponses',
    ),
});

const pushed: Teller = ({ body, server, method }) => ({
  sentence: `${server} sends a request of its own, which takes an open session, and asks for ${wanted({ method, params: body })}.`,
  fields: questionFields().flatMap(([member, ...rest]) => (member === 'params' ? [rest] : [])),
});

export const SERVER_REQUESTS = tellers({
  'elicitation/create': pushed,
  'sampling/createMessage': pushed,
  'roots/list': pushed,
  ping: ({ server }) => tell(`${server} checks that the client is still there.`),
});
