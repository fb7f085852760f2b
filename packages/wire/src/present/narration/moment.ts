// What is said and shown for one step of a recording.
import { isEraProbe } from '../../era-probe.ts';
import type { EventOf, Frame, WireEvent } from '../../events.ts';
import type { Folds } from '../../folds/folds.ts';
import { byteSize, describeExit, OUTCOME_WORDS } from '../../folds/row-text.ts';
import type { Row } from '../../folds/row.ts';
import type { Said } from '../../host/steps.ts';
import { textAt } from '../../json/spans.ts';
import { asObject, jsonProblem, parseJson } from '../../json/values.ts';
import { readMessage } from '../../message.ts';
import { readableText } from '../../payload.ts';
import { answersIn, askedBy, ownParams, questionsIn } from '../../questions.ts';
import { followsDenial } from '../../sequence.ts';
import type { Moment } from '../../sequence-moments.ts';
import { shellLine } from '../../shell.ts';
import type { EventStore } from '../../store.ts';
import { countOf, formatBytes } from '../../units.ts';
import { messageLines } from '../excerpt.ts';
import type { Told } from '../step.ts';
import { tellAppMessage } from './apps.ts';
import { tellApproval, tellDenial, tellHostStep, tellSaid } from './conversation.ts';
import { tellFrame } from './frame.ts';
import { tellHttp } from './http.ts';
import { listed, named, quoted, short, type Telling, tell } from './phrases.ts';
import { given, wanted } from './questions.ts';

/** A sentence, and the text that is shown under it. */
type Scene = [Telling, string];

/** Reading more than this would hold up a key press. */
const LARGEST_BYTES = 16e6;

const toldOf = ({ sentence, fields }: Telling, text: string): Told => ({
  sentence,
  size: byteSize({ text }),
  ...messageLines(text, fields),
});

export const tellWords = (said: Said): Told => toldOf(tellSaid(said), said.text);

/** The person's side of a frame. It shows only what the person gave or saw, without the envelope. */
function personScene({ part, row }: Moment, frame: Frame, server: string, folds: Folds): Scene {
  const text = readableText(frame);
  const what = named(row.name, named(row.method));
  if (part === 'start') {
    const params = ownParams(text);
    const deed = row.replays ? `replays ${what}` : `asks the host for ${what}`;
    const sentence = `The person ${deed} directly, with no model involved; the host’s client will put that into JSON-RPC.`;
    return [tell(sentence, '*'), textAt(params, ['arguments']) ?? params];
  }
  if (part === 'result') {
    const outcome = row.tone === 'bad' ? 'that the call failed' : 'the result';
    return [
      tell(
        `The host shows the person ${outcome}, since it was the person, and not a model, who made this call.`,
        'content * text',
        'message',
      ),
      textAt(text, ['error']) ?? textAt(text, ['result']) ?? textAt(text, ['params']) ?? '',
    ];
  }
  if (part === 'answer') {
    const answers = answersIn(text, row.from === 'server' ? 'push' : 'result').map(([, json]) => json);
    const all = listed(answers.slice(0, 2).map(given), 1, answers.length);
    const sentence = all
      ? `The host gets its answer, to pass on to ${server}: ${all}.`
      : 'The person lets the call go on, with no answer to pass on.';
    return [
      tell(sentence, 'action', 'content', '* action', '* content'),
      answers.length > 1 ? `[${answers.join()}]` : (answers[0] ?? ''),
    ];
  }
  const keys = folds.calls.byRequest.get(row.call ?? 0)?.rounds.find(({ asked }) => asked === frame.seq)?.keys;
  const questions = questionsIn(text, askedBy(readMessage(text)) ?? 'task', keys);
  const first = questions.find(({ kind }) => kind !== 'roots');
  const want = first ? wanted({ method: first.method, params: asObject(parseJson(first.params)) }) : 'an answer';
  const sentence = `The host turns to the person, since ${server} wants ${want.replace('the person’s answer', 'an answer')}; a server can reach nobody except through the host.`;
  return [tell(sentence, 'message', 'url', 'messages', 'requestedSchema properties'), first?.params ?? ''];
}

function frameScene(moment: Moment, frame: Frame, server: string, folds: Folds): Scene {
  const { part, row, count } = moment;
  const text = readableText(frame);
  if (part === 'repeats')
    return [
      tell(
        `The client asks about the task ${countOf(count, 'more time')}, and ${server} has nothing new: it is still ${named(row.status)}.`,
        'result status',
      ),
      text,
    ];
  if (part !== 'send' && part !== 'reply' && jsonProblem(text) === undefined)
    return personScene(moment, frame, server, folds);
  return [tellFrame(text, { ...frame, server, request: part === 'reply' ? row : undefined }), text];
}

function httpScene(request: EventOf<'http-request'>, server: string, folds: Folds, store: EventStore): Scene {
  const { response, bodies = [] } = folds.rows.http.get(request.seq) ?? {};
  const head = response === undefined ? undefined : store.read(response);
  const body = bodies
    .map((seq) => store.read(seq))
    .findLast((each) => each.type === 'http-body' && each.from === 'server');
  const sent = [`${request.method} ${request.url}`, ...request.headers.map(([name, value]) => `${name}: ${value}`)];
  return [
    tellHttp(request, head?.type === 'http-response' ? head.status : undefined, server),
    (body?.type === 'http-body' && readableText(body)) || sent.join('\n'),
  ];
}

const FAILURES: Record<EventOf<'failure'>['kind'], string> = {
  timeout: 'has waited too long',
  cancelled: 'was told to cancel',
  transport: 'has lost the connection',
  'sign-in': 'has to sign in first',
  limit: 'has reached one of its limits',
  stopped: 'no longer needs an answer',
};

function otherScene(event: WireEvent, row: Row, server: string, folds: Folds): Scene {
  switch (event.type) {
    case 'stderr':
      return [
        tell(
          `${server} writes ${quoted(readableText(event), 70)} to stderr, which is for logs and is no part of the protocol.`,
        ),
        readableText(event),
      ];
    case 'noise': {
      const where = event.http ? 'answers over HTTP with' : 'writes to stdout, where only JSON-RPC belongs,';
      const harm = isEraProbe(folds.rows.inOrder, row) ? 'is expected of an older server' : 'can break a host';
      return [
        tell(`${server} ${where} ${quoted(readableText(event), 60)}, which is no message and ${harm}.`),
        readableText(event),
      ];
    }
    case 'spawn':
      return [
        tell(`The host starts ${server} as a child process, and its client talks to it over stdin and stdout.`),
        shellLine(event.command),
      ];
    case 'exit':
      return [
        tell(
          `The process of ${server} has ended (${describeExit(event.code, event.signal)}), ${event.asked ? 'as the host asked' : 'though nobody asked it to'}.`,
        ),
        '',
      ];
    case 'failure': {
      const deed = event.request
        ? `gives up on ${named(row.name, named(row.method, 'a request'))}`
        : 'reports a problem';
      return [
        tell(
          `The client ${deed}, because it ${FAILURES[event.kind]}; this is its own conclusion, and nothing that ${server} said.`,
        ),
        event.message,
      ];
    }
    case 'held': {
      const fate = Object.values(OUTCOME_WORDS).includes(row.status ?? '')
        ? `the outcome: ${row.status}`
        : 'it has not been let go';
      return [
        tell(
          `A breakpoint in Wirebench’s tap catches ${named(row.method, 'a frame')} on its way from the ${event.from}; ${fate}.`,
          'method',
        ),
        readableText(event),
      ];
    }
    case 'app-closed':
      return [tell('The host closes the app, and its sandbox with it.'), event.text];
    default:
      return [
        tell(`Wirebench notes, for itself and not on the wire: ${quoted(row.text ?? '', 140)}.`),
        'text' in event ? event.text : '',
      ];
  }
}

/** `name` is that of the server's lane. */
export function tellMoment(moment: Moment, folds: Folds, store: EventStore, name: string): Told {
  const { row, part } = moment;
  const server = short(name, 40);
  // A poll is drawn when its reply comes.
  const seq = part === 'send' ? row.seq : moment.seq;
  const stored = store.size(seq);
  if (stored > LARGEST_BYTES) {
    // A row has the size of its latest message, which is less than what storing it takes.
    const size = (seq === (row.reply ?? row.seq) && row.size) || stored;
    const sentence = `This step of ${named(row.method, row.kind)} holds ${formatBytes(size)}, too much to lay out here; the traffic shows all of it.`;
    return { sentence, size, brief: [], whole: [] };
  }
  const event = store.read(seq);
  if (event.type === 'frame') return toldOf(...frameScene(moment, event, server, folds));
  if (event.type === 'http-request') return toldOf(...httpScene(event, server, folds, store));
  if (event.type === 'host' && followsDenial(folds, row)) return toldOf(tellDenial(event), event.text);
  if (event.type === 'host')
    return toldOf(part === 'ask' ? tellApproval(event) : tellHostStep(event, server), event.text);
  if (event.type === 'app') return toldOf(tellAppMessage(event.text, event.by, { server, request: row }), event.text);
  return toldOf(...otherScene(event, row, server, folds));
}
