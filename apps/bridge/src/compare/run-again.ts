import { AnswerSheet, type Client, comparable, withSecrets } from '@wirebench/engine';
import { type Call, recordedCall, whyNotRepeatable } from '@wirebench/wire';

/** The person's latest call that can be sent again. Reads of a watched resource are Wirebench's own. */
export function lastCallOf({ recorder, settings }: Client): Call | undefined {
  const watched = settings.watched.map((uri) => recorder.masker.text(uri));
  return recorder.folds.calls.all.findLast(
    (call) =>
      !(call.method === 'resources/read' && watched.includes(call.name ?? '')) && !whyNotRepeatable(recorder, call),
  );
}

/** An earlier call, sent again with its answers. From a question that they do not fit, the person takes over. */
export class RunAgain {
  readonly call: Call | undefined;
  readonly ended: Promise<unknown>;
  private readonly sheet: AnswerSheet;
  private readonly seen = new Set<number>();

  constructor(
    private readonly client: Client,
    earlier: Call,
  ) {
    const { masker, folds } = client.recorder;
    const { method, params, answers } = recordedCall(client.recorder, earlier, '');
    this.sheet = new AnswerSheet(
      answers.map((each) => ({ ...each, answer: withSecrets(masker, each.answer) })),
      { ignore: [], mask: (text) => comparable(masker, text), hasRoots: true },
    );
    const { seq, outcome } = client.calls.start(method, params && withSecrets(masker, params), {
      replays: earlier.seq,
    });
    this.call = folds.calls.byRequest.get(seq);
    this.ended = outcome;
  }

  /** Answers the rounds that have come. Gives whether one of them is left to the person. */
  answer(): boolean {
    let left = false;
    for (const { call, asked, questions, by } of this.client.inbox.rounds) {
      if (call !== this.call?.seq || this.seen.has(asked)) continue;
      this.seen.add(asked);
      const answers = this.sheet.answerer(questions, by);
      if (this.sheet.derailed || 'kind' in answers) left = true;
      // A round that could not be answered still waits, where the person sees it.
      else this.client.inbox.answer(asked, answers).catch(() => {});
    }
    return left;
  }
}
