import { type Client, Refusal } from '@wirebench/engine';
import {
  type Answers,
  asObject,
  asStrings,
  type CallCommands,
  jsonProblem,
  ownParams,
  readMessage,
  textAt,
} from '@wirebench/wire';
import { copies } from '../copies.ts';
import type { Handlers } from './feature.ts';
import type { Workbench } from '../workbench.ts';

/** JSON from the page, ready to send: the page sees masks where secrets were, and a mask is never sent. */
function outgoing<Text extends string | undefined>(client: Client, what: string, text: Text): Text {
  const problem = text === undefined ? undefined : jsonProblem(text);
  if (problem) throw new Refusal(`Nothing was sent: ${what} must be JSON. ${problem}`);
  return (text && client.recorder.masker.restore(text)) as Text;
}

const outgoingAnswers = (client: Client, answers: Answers): Answers =>
  answers.map(([key, text]) => [key, outgoing(client, 'an answer', text)]);

function replay(client: Client, seq: number, edited: string | undefined): number {
  const event = client.recorder.read(seq);
  if (event.type !== 'frame' || event.from !== 'client')
    throw new Refusal('Only a frame that Wirebench sent can be replayed.');
  const text = client.recorder.frameText(seq);
  const message = readMessage(text);
  if (message.kind !== 'request' && message.kind !== 'notification') return client.calls.sendExact(text, seq).seq;
  const params =
    outgoing(client, 'the params', edited) ?? (textAt(text, ['params']) === undefined ? undefined : ownParams(text));
  if (message.kind === 'notification') return client.ready().notify(message.method, params, { replays: seq }).seq;
  return client.calls.start(message.method, params, { replays: seq }).seq;
}

export function callHandlers(workbench: Workbench): Handlers<CallCommands> {
  const on =
    <Input extends { server: string }, Output>(handle: (client: Client, input: Input) => Output) =>
    (input: Input) =>
      handle(workbench.get(input.server).client, input);
  return {
    remove: ({ server }) => workbench.remove(server),
    restart: on((client) => workbench.connect(client)),
    relist: on((client) => client.relist()),
    configure: on((client, { settings }) => {
      if (settings.watched) settings.watched = settings.watched.map((uri) => client.recorder.masker.restore(uri));
      // JSON has no undefined, so the page clears a setting with the empty string.
      client.configure(
        Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, value === '' ? undefined : value])),
      );
    }),
    call: on((client, { method, params, step, script }) => {
      const options = { step, script: script?.map((answers) => outgoingAnswers(client, answers)) };
      return client.calls.start(method, outgoing(client, 'the params', params), options).seq;
    }),
    notify: on(
      (client, { method, params }) => client.ready().notify(method, outgoing(client, 'the params', params), {}).seq,
    ),
    sendExact: on(
      (client, { text, replays }) => client.calls.sendExact(client.recorder.masker.restore(text), replays).seq,
    ),
    replay: on((client, { seq, params }) => replay(client, seq, params)),
    cancel: on((client, { call }) => client.calls.cancel(call)),
    answer: on((client, { asked, answers, params, fresh }) =>
      client.inbox.answer(asked, outgoingAnswers(client, answers), {
        params: outgoing(client, 'the params', params),
        fresh,
      }),
    ),
    fork: on(async (client, { request, answers, params, fresh, experiment }) => {
      const options = { params: outgoing(client, 'the params', params), fresh, experiment };
      return (await client.calls.fork(request, outgoingAnswers(client, answers), options)).seq;
    }),
    copies: on((client, { method, params }) => copies(client, method, outgoing(client, 'the params', params))),
    complete: on(async (client, { params }) => {
      const outcome = await client
        .ready()
        .request('completion/complete', outgoing(client, 'the params', params), { auto: true }).outcome;
      const result = outcome.kind === 'reply' && outcome.message.kind === 'result' ? outcome.message.result : {};
      return asStrings(asObject(result.completion).values).map((value) => client.recorder.masker.text(value));
    }),
  };
}
