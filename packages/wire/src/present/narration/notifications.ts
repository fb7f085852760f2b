// A sentence for each notification.
import { named, saying, type Teller, tell, tellers, valueAt } from './phrases.ts';
import { changesIn } from './requests.ts';
import { taskState } from './results.ts';

const listChanged =
  (what: string): Teller =>
  ({ server }) =>
    tell(`${server} says that its ${what} have changed, but not how, so the client has to list them again.`);

const progress =
  (who?: string): Teller =>
  ({ body, text, server }) => {
    const total = valueAt(text, 'total');
    return tell(
      `${who ?? server} reports progress of ${valueAt(text, 'progress') ?? 'no amount'}${total ? ` out of ${total}` : ''}${saying(', ', body.message)}; a notification has no id, and gets no reply.`,
      'progress',
      'total',
      'message',
    );
  };

const cancelled =
  (who?: string): Teller =>
  ({ body, text, server }) =>
    tell(
      `${who ?? server} gives up on request ${valueAt(text, 'requestId') ?? 'of no id'}${saying(', saying ', body.reason)}, so that work on it can stop.`,
      'requestId',
      'reason',
    );

export const CLIENT_NOTIFICATIONS = tellers({
  'notifications/initialized': ({ server }) =>
    tell(`The client tells ${server} that the handshake is over, so the session’s real work can begin.`),
  'notifications/cancelled': cancelled('The client'),
  'notifications/progress': progress('The client'),
  'notifications/roots/list_changed': ({ server }) =>
    tell(`The client tells ${server} that the folders which it may work in have changed.`),
});

export const SERVER_NOTIFICATIONS = tellers({
  'notifications/progress': progress(),
  'notifications/cancelled': cancelled(),
  'notifications/message': ({ body, text, server }) =>
    tell(
      `${server} logs ${valueAt(text, 'data') ?? 'nothing'} at level ${named(body.level, 'unknown')}, for the host’s log and not for a model.`,
      'level',
      'data',
    ),
  'notifications/tools/list_changed': listChanged('tools'),
  'notifications/prompts/list_changed': listChanged('prompts'),
  'notifications/resources/list_changed': listChanged('resources'),
  'notifications/resources/updated': ({ body, server }) =>
    tell(
      `${server} says that ${named(body.uri, 'a resource')} has changed; the client has to read it again to learn how.`,
      'uri',
    ),
  'notifications/subscriptions/acknowledged': ({ body, server }) => {
    const changes = changesIn(body.notifications).join(', ');
    const promise = changes
      ? `and will report changes to ${changes} on it`
      : 'but will report none of what was asked for';
    return tell(`${server} confirms that the stream is open, ${promise}.`, 'notifications');
  },
  'notifications/elicitation/complete': ({ body, server }) =>
    tell(
      `${server} says that the person has finished on the page of ${named(body.elicitationId, 'a question')}, so the call can go on.`,
      'elicitationId',
    ),
  'notifications/tasks': taskState,
  'notifications/tasks/status': taskState,
});
