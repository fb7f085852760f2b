import type { Client } from '@wirebench/engine';
import { asObject, asString, parseJson, questionsIn, readableText, requestStateIn } from '@wirebench/wire';

/** A shorter state, such as "1", would match ordinary text. */
const SHORTEST = 8;

/** The URLs and states of a conversation's rounds. They are not the model's, even if a server repeats them in a result. */
export class Withheld {
  private readonly labels = new Map<string, string>();

  /** Notes what the rounds of a call asked. */
  learn({ recorder }: Client, request: number): void {
    for (const { asked, by, keys } of recorder.folds.calls.byRequest.get(request)?.rounds ?? []) {
      const event = recorder.read(asked);
      const frame = event.type === 'frame' ? readableText(event) : '{}';
      this.add(parseJson(requestStateIn(frame)), '[state withheld]');
      for (const { kind, params } of questionsIn(frame, by, keys))
        if (kind === 'url') this.add(asObject(parseJson(params)).url, '[link withheld]');
    }
  }

  hide(text: string): string {
    // The longest first, since a link may hold a state.
    const known = [...this.labels].sort(([one], [other]) => other.length - one.length);
    return known.reduce((rest, [value, label]) => rest.replaceAll(value, label), text);
  }

  private add(value: unknown, label: string): void {
    const text = asString(value) ?? '';
    if (text.length >= SHORTEST) this.labels.set(text, label).set(JSON.stringify(text).slice(1, -1), label);
  }
}
