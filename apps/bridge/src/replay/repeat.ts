import { type Client, isRootsAnswer, Load, Refusal, withSecrets } from '@wirebench/engine';
import {
  asObject,
  jsonProblem,
  type LoadBounds,
  type LoadState,
  parseJson,
  type Question,
  recordedCall,
  subjectOf,
} from '@wirebench/wire';

/** The page's Repeat: a server's one load at a time. */
export class Repeat {
  private latest?: { method: string; name?: string; load: Load };

  constructor(private readonly client: Client) {}

  get state(): LoadState | null {
    if (!this.latest) return null;
    const { method, name, load } = this.latest;
    return { method, name, running: !load.ended, report: load.report };
  }

  start({ method, params, count, seconds, concurrency }: { method: string; params: string } & LoadBounds): void {
    const { client } = this;
    const { recorder } = client;
    const { masker, folds } = recorder;
    if (this.latest && !this.latest.load.ended) throw new Refusal('A call is still being repeated. Stop that first.');
    const problem = jsonProblem(params);
    if (problem) throw new Refusal(`Nothing was sent: the params must be JSON. ${problem}`);
    const outgoing = (text: string) => withSecrets(masker, masker.restore(text));
    const name = subjectOf(asObject(parseJson(masker.text(params))));
    const model = folds.calls.all.findLast(
      (call) => call.method === method && call.name === name && call.reply && call.rounds[0] && !call.experiment,
    );
    const answers = (model ? recordedCall(recorder, model, '').answers : []).filter((each) => !isRootsAnswer(each));
    const texts = answers.map(({ answer }) => outgoing(answer));
    function answer({ message }: Question, position: number): string | undefined {
      const text = texts[position];
      if (text !== undefined) return text === 'null' ? undefined : text;
      throw new Refusal(
        `The server asked "${message}". Run the call once and answer it; Repeat then gives those answers.`,
      );
    }
    const plan = { method, params: outgoing(params), count, seconds, concurrency, answers: texts.length, answer };
    this.latest = { method, name, load: new Load(client, plan) };
  }

  stop(): void {
    this.latest?.load.stop('You stopped it.');
  }
}
