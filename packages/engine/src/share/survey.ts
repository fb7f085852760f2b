import {
  answersIn,
  askedBy,
  copyOf,
  type Message,
  OwnerFolds,
  questionsIn,
  type RecordingHeader,
  readableText,
  type Step,
  type WireEvent,
} from '@wirebench/wire';
import { rewriteTexts } from './event-texts.ts';
import type { NameKind } from './field-names.ts';
import { findInAnswer, secretFieldsOf } from './form-secrets.ts';
import { findSuspects } from './suspects.ts';

const HOME = /(?<![\w.])(?:\/home\/|\/Users\/|[A-Za-z]:\\{1,4}Users\\{1,4})([\p{L}\d_][\p{L}\d_.-]{0,31})(?<!\.)/gu;
const MOST_HOMES = 10;

/** One pass over a recording that learns what belongs to each call, and what looks like a secret. */
export class Survey extends OwnerFolds {
  /** By value, in the order of first appearance. One that was first seen in an aside has no `survey`. */
  readonly suspects = new Map<string, { label: string; seq: number; survey?: Survey }>();
  /** Home folders, each with its user's name. */
  readonly homes = new Map<string, string>();
  /** The events of a tap's breakpoints. They hold whole frames, whose calls cannot always be known. */
  readonly caught = new Set<number>();
  /** By the `seq` of a frame that asks: the fields of its forms that are for secrets. */
  private readonly secretFields = new Map<number, Map<string, NameKind>>();
  private readonly inKey = new Set<string>();
  private inAside = false;

  /** Recordings that leave together share what is found in any of them. */
  constructor(beside?: Survey) {
    super();
    if (!beside) return;
    this.suspects = beside.suspects;
    this.homes = beside.homes;
  }

  /** Notes and words that leave with the recording. They come first, so that new events renumber no suspect. */
  pushAsides(texts: string[]): void {
    this.inAside = true;
    for (const text of texts) this.look(text);
    this.inAside = false;
  }

  /** Call it before the first event. */
  pushHeader(header: RecordingHeader): void {
    rewriteTexts(header, this.look);
  }

  override push(event: WireEvent, message?: Message): Step {
    const step = super.push(event, message);
    rewriteTexts(event, this.look);
    if (event.type === 'held' || event.type === 'released') this.caught.add(event.seq);
    if (event.type === 'stderr' || event.type === 'noise') this.noteKeyLine(event.type, event.text);
    if (event.type !== 'frame' || !step.message) return step;
    if (event.from === 'server') this.noteQuestions(readableText(event), step.message, step);
    else if (this.secretFields.size > 0) this.noteAnswers(readableText(event));
    return step;
  }

  private readonly look = (text: string, binary?: boolean): string => {
    const readable = binary ? Buffer.from(text, 'latin1').toString() : text;
    findSuspects(readable, this.report);
    if (this.homes.size < MOST_HOMES && /home|Users/.test(readable))
      for (const [folder, user = ''] of readable.matchAll(HOME))
        if (this.homes.size < MOST_HOMES && !/^(Shared|Public)$/.test(user))
          this.homes.set(copyOf(folder.replace(/\\+/g, '\\')), copyOf(user));
    return text;
  };

  private readonly report = (label: string, value: string): void => {
    if (!this.suspects.has(value))
      this.suspects.set(copyOf(value), {
        label: copyOf(label),
        seq: this.seq,
        survey: this.inAside ? undefined : this,
      });
  };

  /** Output is recorded a line at a time, so a printed key is spread over many events. */
  private noteKeyLine(stream: string, line: string): void {
    const body = this.inKey.has(stream) ? /(?:^|\s)([A-Za-z\d+/=]{4,})\s*$/.exec(line.slice(-200))?.[1] : undefined;
    if (body !== undefined) this.report('private-key', body);
    if (/-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*$/.test(line)) this.inKey.add(stream);
    // An encrypted key has headers and a blank line before its body.
    else if (body === undefined && !/^\s*$|Proc-Type:|DEK-Info:/.test(line)) this.inKey.delete(stream);
  }

  private noteQuestions(frame: string, message: Message, step: Step): void {
    const by = askedBy(message) ?? (this.calls.about(step)?.rounds.at(-1)?.asked === this.seq ? 'task' : undefined);
    if (!by) return;
    const secret = new Map(questionsIn(frame, by).flatMap(secretFieldsOf));
    if (secret.size > 0) this.secretFields.set(this.seq, secret);
  }

  private noteAnswers(frame: string): void {
    const round = this.callOf(this.seq)?.rounds.findLast(({ answer }) => answer === this.seq);
    const secret = round && this.secretFields.get(round.asked);
    if (!secret) return;
    for (const [, answer] of answersIn(frame, round.by))
      findInAnswer(secret, answer, (_, value) => this.report('answer', value));
  }
}
