// A sentence for each message between an app and its host. No server hears them.
import { RELAYED_METHODS, SANDBOX } from '../../apps/messages.ts';
import type { AppParty } from '../../events.ts';
import { readMessage, subjectOf } from '../../message.ts';
import { type FrameContext, subjectIn } from './frame.ts';
import {
  contentFields,
  contentOf,
  named,
  namesOf,
  saying,
  type Teller,
  type Telling,
  tell,
  tellers,
  under,
  valueAt,
  withArguments,
} from './phrases.ts';
import { tellError } from './results.ts';

const relayed: Teller = ({ body, method, server }) =>
  tell(
    `The app asks the host for ${[method, named(subjectOf(body), '')].join(' ').trim()}, because it has no connection of its own to ${server}.`,
    'name',
    'uri',
    'arguments',
  );

const MESSAGES = tellers({
  ...Object.fromEntries(RELAYED_METHODS.map((method) => [method, relayed])),
  [SANDBOX.ready]: () =>
    tell('The sandbox is ready: a frame on another origin, where the app cannot reach the host’s page.'),
  [`${SANDBOX.prefix}resource-ready`]: ({ server }) =>
    tell(
      `The host gives the sandbox the page that it read from ${server}, with the limits that the page runs under.`,
      'csp',
      'permissions',
    ),
  [SANDBOX.violation]: ({ body }) =>
    tell(
      `The sandbox blocks ${named(body.blocked)} under ${named(body.directive, 'its policy')}, since the app did not declare it.`,
      'blocked',
      'directive',
    ),
  [SANDBOX.error]: ({ body }) => tell(`The app’s own script fails${saying(': ', body.message)}.`, 'message'),
  'ui/initialize': () =>
    tell(
      'The app introduces itself to the host, which is the only party that it can talk to.',
      'appInfo',
      'appCapabilities',
    ),
  'ui/notifications/initialized': () =>
    tell('The app says that it is ready, so the host can send it the call’s input and result.'),
  'ui/notifications/tool-input': ({ text }) =>
    tell(`The host tells the app that its tool was called ${withArguments(text, 'arguments')}.`, 'arguments'),
  'ui/notifications/tool-input-partial': () =>
    tell('The host gives the app the arguments that have been written so far.', 'arguments'),
  'ui/notifications/tool-result': ({ body }) =>
    tell(
      `The host gives the app the tool’s result to draw: ${contentOf(body.content)}.`,
      'structuredContent',
      ...contentFields('content'),
    ),
  'ui/notifications/tool-cancelled': ({ body }) =>
    tell(`The host tells the app that no result will come${saying(': ', body.reason)}.`, 'reason'),
  'ui/notifications/size-changed': ({ text }) =>
    tell(
      `The app reports a height of ${valueAt(text, 'height') ?? 'no'} pixels, so that the host can fit its frame.`,
      'width',
      'height',
    ),
  'ui/notifications/host-context-changed': ({ body }) =>
    tell(`The host tells the app of a change to its ${namesOf(Object.keys(body)) || 'surroundings'}.`, '*'),
  'ui/open-link': ({ body }) =>
    tell(`The app asks the host to open ${named(body.url, 'a link')}, which it cannot do itself.`, 'url'),
  'ui/message': ({ body }) =>
    tell(`The app asks the host to add ${contentOf(body.content)} to the conversation.`, 'content'),
  'ui/update-model-context': () =>
    tell('The app offers the host something for a model to know on its next turn.', 'content', 'structuredContent'),
  'ui/request-display-mode': ({ body }) =>
    tell(`The app asks to be shown ${named(body.mode, 'in another way')}; the host decides.`, 'mode'),
  'ui/resource-teardown': () =>
    tell('The host warns the app that it is about to be closed, so that it can finish its work.'),
  'notifications/message': ({ text }) =>
    tell(`The app logs ${valueAt(text, 'data') ?? 'nothing'}, for the host’s log.`, 'level', 'data'),
  ping: () => tell('One side checks that the other is still there.'),
});

export function tellAppMessage(text: string, by: AppParty, context: Pick<FrameContext, 'server' | 'request'>): Telling {
  const message = readMessage(text);
  const who = `The ${by}`;
  if (message.kind === 'malformed')
    return tell(`${who} posts something that is no message, since it is ${message.problem}.`);
  const [member, subject] = subjectIn(text, message, context);
  const { method, body, server } = subject;
  if ('method' in message)
    return under(
      member,
      MESSAGES.get(method)?.(subject) ?? tell(`${who} posts ${named(method)}, which Wirebench does not know.`),
      ['method'],
    );
  if (message.kind === 'error') return under(member, tellError(subject, who));
  if (method === 'ui/initialize')
    return under(
      member,
      tell(
        'The host tells the app what it may ask for, and the theme and size that it is shown in.',
        'hostCapabilities',
      ),
    );
  if (by === 'host' && RELAYED_METHODS.includes(method))
    return under(
      member,
      tell(`The host passes ${server}’s reply to ${method} on to the app.`, ...contentFields('content')),
    );
  return under(
    member,
    tell(`${who} answers ${named(method, 'a request')} with ${namesOf(Object.keys(body)) || 'an empty result'}.`, '*'),
  );
}
