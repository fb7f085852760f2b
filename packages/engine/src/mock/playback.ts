// Answers one request from the recording, through as many turns as its era allows.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answers,
  answersIn,
  asNumber,
  asObject,
  asString,
  declaredExtension,
  declaresList,
  type Era,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  type JsonObject,
  LIST_KINDS,
  LISTS,
  type ListKind,
  LOG_LEVELS,
  listKindOf,
  METHOD_NOT_FOUND,
  MISSING_CAPABILITY,
  messageOf,
  ownReplyOf,
  parseJson,
  preview,
  type Question,
  RESOURCE_NOT_FOUND,
  type RequestMessage,
  SKILLS_GET,
  setAt,
  subjectOf,
  type Task,
  textAt,
} from '@wirebench/wire';
import { paramsKey } from './keys.ts';
import { madeUpList } from './made-up-lists.ts';
import { answerMiss, MockError, requestMiss, titleOf } from './miss.ts';
import type { Mock } from './mock.ts';
import type { Recorded } from './requests.ts';
import type { MockTask } from './tasks.ts';
import { inputRequired, missingCapabilities, modernResult, PUSHED_KEY, replyInEra } from './translate.ts';
import type { Point, Tree, Turn } from './tree.ts';

/** A request, with what its client has declared and the ways to reach that client. */
export interface Asking extends RequestMessage {
  text: string;
  era: Era;
  capabilities: JsonObject;
  /** The least level to log at; with none, nothing is logged. */
  logLevel?: string;
  signal: AbortSignal;
  send(frame: string): void;
  /** Pushes a question to a legacy client, and gives the text of its result. `recorded` is the frame that pushed it. */
  push(question: Question, recorded?: string): Promise<string | undefined>;
}

/** The official SDK drops progress that reaches it in the same read as the reply. */
const AFTER_PROGRESS_MS = 20;
const severity = (level: unknown) => (LOG_LEVELS as readonly unknown[]).indexOf(level);

/** The reply to a request, from a result that the mock wrote itself. */
export const ownReply = (mock: Mock, { id, era, method }: Asking, result: string): string =>
  `{"jsonrpc":"2.0","id":${id},"result":${era === 'modern' ? modernResult(method, result, mock.info) : result}}`;

export class Playback {
  private progress = -Infinity;
  /** The task that this request has become. */
  private task?: MockTask;

  constructor(
    private readonly mock: Mock,
    private readonly asking: Asking,
  ) {}

  /** Rejects with a `MockError`. */
  async reply(): Promise<string> {
    const { mock, asking } = this;
    const answers = () => answersIn(asking.text, 'task');
    const own = asking.era === 'modern' && mock.tasks.serve(asking.method, asking.params.taskId, answers);
    if (own) return ownReply(mock, asking, own);
    const key = paramsKey(asking.text);
    const recorded = mock.requests.find(asking.method, key);
    const list = listKindOf(asking.method);
    if (list) return this.page(list, recorded, key);
    // Suggestions are asked for at each keystroke, and having none is no error.
    if (!recorded && asking.method === 'completion/complete' && this.offers('completions'))
      return ownReply(mock, asking, '{"completion":{"values":[]}}');
    // A listed entry is whole, so it also answers a host that asks for that skill alone.
    const listed =
      asking.method === SKILLS_GET && mock.requests.catalog.definition('skills', asString(asking.params.uri) ?? '');
    if (!recorded && listed) return ownReply(mock, asking, `{"skill":${listed}}`);
    if (!recorded) throw this.miss(key);
    const tree = mock.treeOf(recorded, asking.era === 'legacy' && asking.params.task !== undefined);
    return this.play(recorded, tree, this.startOf(recorded, tree));
  }

  private offers(capability: string): boolean {
    return textAt(this.mock.capabilities(this.asking.era), [capability]) !== undefined;
  }

  private offersList(kind: ListKind): boolean {
    return declaresList(asObject(parseJson(this.mock.capabilities(this.asking.era))), kind);
  }

  private miss(key: string): MockError {
    const { method, params, era } = this.asking;
    const { requests } = this.mock;
    const asked = { method, name: subjectOf(params) };
    const code = method === 'resources/read' && era === 'legacy' ? RESOURCE_NOT_FOUND : INVALID_PARAMS;
    const nearest = requests.nearest(method, asked.name, key);
    if (nearest) return requestMiss(asked, code, nearest);
    const offered = LIST_KINDS.some(
      (kind) => (LISTS[kind].use === method || LISTS[kind].method === method) && this.offersList(kind),
    );
    const [first] = requests.calls.all;
    const instead = first ? `Its first call is ${titleOf(first)} (event ${first.seq}).` : 'It holds no call at all.';
    return new MockError(offered ? code : METHOD_NOT_FOUND, `the recording holds no ${preview(method)}. ${instead}`);
  }

  /** A list is served as it was last seen, since every recorded call may rely on that. */
  private page(kind: ListKind, recorded: Recorded | undefined, key: string): string {
    const { mock, asking } = this;
    const { requests } = mock;
    const turn = recorded && this.latest(recorded);
    if (!turn) {
      if (asking.params.cursor !== undefined || !this.offersList(kind)) throw this.miss(key);
      return ownReply(mock, asking, madeUpList(requests, kind, mock.textOf));
    }
    const reply = this.recordedReply(turn);
    const cursor = textAt(reply, ['result', 'nextCursor']);
    if (!cursor?.startsWith('"')) return reply;
    // The recording may have stopped paging early, and the client should stop there too.
    const next = requests.find(asking.method, paramsKey(`{"params":{"cursor":${cursor}}}`));
    return next && this.latest(next) ? reply : setAt(reply, ['result', 'nextCursor'], undefined);
  }

  private latest(recorded: Recorded): Turn | undefined {
    const { turns } = this.mock.treeOf(recorded, false).root;
    return turns.findLast(({ request }) => !this.mock.requests.refused.has(request)) ?? turns.at(-1);
  }

  private startOf(recorded: Recorded, tree: Tree): Point {
    const { text, params, era } = this.asking;
    if (era === 'legacy' || (params.requestState === undefined && params.inputResponses === undefined)) {
      const { afterVisit = tree.root } = era === 'legacy' ? tree : {};
      tree.afterVisit = undefined;
      return afterVisit;
    }
    const answers = answersIn(text, 'result');
    const unkeyed: Answers = answers.map(([key, answer]) => [key === PUSHED_KEY ? '' : key, answer]);
    const tried = tree
      .pointsWith(JSON.stringify(params.requestState))
      .map(([from, turn]) => ({ from, ...tree.follow(from, turn, turn.by === 'push' ? unkeyed : answers) }));
    const found = tried.find(({ point }) => point) ?? tried[0];
    if (!found)
      throw new MockError(INVALID_PARAMS, `no recorded round of ${titleOf(recorded)} gave this requestState.`);
    if (!found.point) throw answerMiss(recorded, found.nearest);
    found.from.waiting.pop();
    return found.point;
  }

  private async play(recorded: Recorded, tree: Tree, point: Point): Promise<string> {
    const { asking } = this;
    const turn = point.nextTurn();
    if (!turn)
      throw new MockError(
        INTERNAL_ERROR,
        `${titleOf(recorded)} (event ${recorded.seqs[0]}) has no usable reply in the recording. ${point.silence ?? ''}`.trim(),
      );
    const { task } = turn;
    const asTask =
      task?.form === 'modern' && asking.era === 'modern' && declaredExtension(asking.capabilities, 'tasks');
    if (asTask && !this.task) return this.becomeTask(task, () => this.serve(recorded, tree, point, turn));
    return this.serve(recorded, tree, point, turn);
  }

  /** Gives the handle, and plays the rest of the call into the task. */
  private becomeTask({ id, origin }: Task, rest: () => Promise<string>): string {
    const { mock, asking } = this;
    const task = mock.tasks.create(id, textAt(mock.textOf(origin?.frame ?? 0), ['result']) ?? '{}');
    this.task = task;
    const failed = (error: unknown) => {
      const code = error instanceof MockError ? error.code : INTERNAL_ERROR;
      return JSON.stringify({ error: { code, message: messageOf(error) } });
    };
    void rest()
      .catch(failed)
      .then((reply) => task.end(reply));
    return ownReply(mock, asking, task.handle);
  }

  private async serve(recorded: Recorded, tree: Tree, point: Point, turn: Turn): Promise<string> {
    const { mock, asking, task } = this;
    // A task has no request left to report on.
    if (!task) await this.notify(turn);
    if (!turn.by) return this.recordedReply(turn);

    const questions = tree.questionsOf(turn);
    const missing = missingCapabilities(questions, asking.capabilities);
    // A server that pushes a request for roots asks only the clients that have them.
    if (missing && !(turn.by === 'push' && missing.roots))
      throw new MockError(
        asking.era === 'modern' ? MISSING_CAPABILITY : INTERNAL_ERROR,
        `the recorded ${titleOf(recorded)} asks for input, and this client has not declared ${JSON.stringify(missing)}.`,
        JSON.stringify({ requiredCapabilities: missing }),
      );
    const frame = mock.textOf(turn.frame);
    if (asking.era === 'modern' && !missing && !task) {
      point.waiting.push(mock.tick());
      return turn.by === 'result'
        ? setAt(frame, ['id'], asking.id)
        : ownReply(mock, { ...asking, method: '' }, inputRequired(questions, turn.state));
    }
    if (turn.by === 'error') {
      tree.afterVisit = tree.visited(point);
      return setAt(frame, ['id'], asking.id);
    }
    const answers: Answers = task ? await task.ask(questions) : [];
    for (const question of missing || task ? [] : questions) {
      const answer = await asking.push(question, turn.by === 'push' ? frame : undefined);
      if (answer !== undefined) answers.push([question.key, answer]);
    }
    const next = tree.follow(point, turn, answers);
    if (!next.point) throw answerMiss(recorded, next.nearest);
    return this.play(recorded, tree, next.point);
  }

  private recordedReply({ frame, request, task }: Turn): string {
    const { mock } = this;
    const { id, era, method } = this.asking;
    const reply = setAt(ownReplyOf(task, mock.textOf(frame)), ['id'], id);
    // A result inside a task's state need not say that it is complete.
    return mock.eraOf(request) === era && (task?.form !== 'modern' || this.task)
      ? reply
      : replyInEra(era, method, reply, mock.info);
  }

  private async notify({ notices, request }: Turn): Promise<void> {
    const { text, era, logLevel, signal } = this.asking;
    const token = textAt(text, ['params', '_meta', 'progressToken']);
    // Each modern round counts its progress anew, and for a legacy client they are all one request.
    const joined = era === 'legacy' && notices.length > 0 && this.mock.eraOf(request) === 'modern';
    let progressed = false;
    for (const seq of notices) {
      const frame = this.mock.textOf(seq);
      const { method, params } = asObject(parseJson(frame));
      const { level, progress } = asObject(params);
      if (asString(method) === 'notifications/message') {
        if (logLevel !== undefined && severity(level) >= severity(logLevel)) this.asking.send(frame);
      } else if (token !== undefined && !(joined && (asNumber(progress) ?? Infinity) <= this.progress)) {
        this.progress = asNumber(progress) ?? this.progress;
        this.asking.send(setAt(frame, ['params', 'progressToken'], token));
        progressed = true;
      }
    }
    if (progressed) await sleep(AFTER_PROGRESS_MS, undefined, { signal });
  }
}
