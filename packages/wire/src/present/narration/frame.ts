// One plain sentence on a frame, from the frame itself.
import type { Links, Side } from '../../events.ts';
import { textAt } from '../../json/spans.ts';
import type { JsonObject } from '../../json/values.ts';
import { type Message, readMessage, subjectOf } from '../../message.ts';
import { CLIENT_NOTIFICATIONS, SERVER_NOTIFICATIONS } from './notifications.ts';
import { named, type Subject, short, type Telling, tell, under } from './phrases.ts';
import { allGiven, given } from './questions.ts';
import { CLIENT_REQUESTS, SERVER_REQUESTS } from './requests.ts';
import { tellError, tellResult } from './results.ts';

export interface FrameContext extends Links {
  from: Side;
  /** The server's name. */
  server: string;
  /** For a reply: its request's method, and what that named. Without it, the reply answers nothing known. */
  request?: { method?: string; name?: string };
}

/** A well-formed message's one member that has content, with that member's name. */
export function subjectIn(
  text: string,
  message: Exclude<Message, { kind: 'malformed' }>,
  { server, request }: Pick<FrameContext, 'server' | 'request'>,
): [member: string, subject: Subject] {
  const [member, body]: [string, JsonObject] =
    'params' in message
      ? ['params', message.params]
      : message.kind === 'result'
        ? ['result', message.result]
        : ['error', message.error];
  const method = 'method' in message ? message.method : (request?.method ?? '');
  return [
    member,
    { body, text: textAt(text, [member]) ?? '{}', server: short(server, 40), method, name: request?.name },
  ];
}

function retry({ body, text, server, method }: Subject, { forks, experiment }: Links): Telling {
  const what = named(subjectOf(body), named(method));
  const state = `${experiment === 'altered-state' ? 'a changed copy of ' : ''}the state that the server handed over`;
  const carried = [allGiven(text), body.requestState !== undefined && state];
  const load = carried.filter(Boolean).join(', and with ') || 'nothing added';
  const why = experiment
    ? `, to see what ${server} does`
    : `; this fork works because the request holds all that ${server} needs`;
  return tell(
    forks
      ? `The client goes back to an earlier round of ${what} and sends it again with ${load}${why}.`
      : `The client sends ${what} again as a new request, now with ${load}, so that ${server} can carry on.`,
    'inputResponses',
    'requestState',
  );
}

function clientRequest(subject: Subject, links: Links): Telling | undefined {
  const { body, method } = subject;
  const again = body.inputResponses !== undefined || body.requestState !== undefined || links.continues !== undefined;
  const telling = again && method !== 'tasks/update' ? retry(subject, links) : CLIENT_REQUESTS.get(method)?.(subject);
  const lead = links.experiment
    ? `As a deliberate test (${short(links.experiment)})`
    : (links.replays && 'In a replay') ||
      (links.forApp && 'For the app') ||
      (links.forHost && 'Only now in JSON-RPC') ||
      (links.fresh && 'On a fresh connection');
  return telling && lead ? { ...telling, sentence: telling.sentence.replace(/^The/, () => `${lead}, the`) } : telling;
}

export function tellFrame(text: string, context: FrameContext): Telling {
  const { from, request } = context;
  const message = readMessage(text);
  const server = short(context.server, 40);
  const [who, other] = from === 'client' ? ['The client', server] : [server, 'the client'];
  if (message.kind === 'malformed')
    return tell(
      `${who} sends something that is no JSON-RPC message, since it is ${message.problem}, so ${other} cannot act on it.`,
    );
  const [member, subject] = subjectIn(text, message, context);
  if (message.kind === 'request' || message.kind === 'notification') {
    const known =
      message.kind === 'notification'
        ? (from === 'client' ? CLIENT_NOTIFICATIONS : SERVER_NOTIFICATIONS).get(message.method)?.(subject)
        : from === 'client'
          ? clientRequest(subject, context)
          : SERVER_REQUESTS.get(message.method)?.(subject);
    const unknown = `${who} sends the ${message.kind} ${named(message.method, 'of no name')}, which Wirebench does not know from this side; ${message.kind === 'request' ? 'its id says that it expects a reply' : 'it has no id, so no reply is expected'}.`;
    return under(member, known ?? tell(unknown), ['method']);
  }
  if (!request)
    return tell(
      `${who} sends a reply with id ${short(message.id, 40)}, but no request with that id is waiting for one.`,
      'id',
    );
  if (message.kind === 'error') return under(member, tellError(subject, who));
  if (from === 'server') return under(member, tellResult(subject));
  const answer = subject.method === 'ping' ? 'an empty result' : given(subject.text);
  return under(
    member,
    tell(
      `The client answers ${server}’s own request, under the same id, with ${answer}.`,
      'action',
      'content',
      'roots',
    ),
    ['id'],
  );
}
