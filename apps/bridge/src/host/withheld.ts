import { type Client, spellings } from '@wirebench/engine';
import { asObject, asString, parseJson, questionsIn, requestStateIn, storedFrame } from '@wirebench/wire';

/** A shorter state, such as "1", would match ordinary text. */
const SHORTEST = 8;
const WORD = /^\p{L}\p{Ll}{0,13}$/u;

/** What may be a link's secret: a part of its path, a value in its query or fragment, a password. A plain word is none. */
export function secretsOfLink(link: string): string[] {
  const afterHost = link.replace(/^[^/]*\/\/(?:([^/?#]*)@)?[^/?#]*/, (_, user = '') => String(user).replace(':', '/'));
  return afterHost
    .split(/[/?#&;]/)
    .map((piece) => piece.replace(/^[^=]*=(?=[^=])/, ''))
    .flatMap((value) => [value, new URLSearchParams(`v=${value}`).get('v') ?? ''])
    .filter((value) => value.length >= SHORTEST && !WORD.test(value));
}

/** The URLs and states of a conversation's rounds. They are not the model's, even if a server repeats them in a result. */
export class Withheld {
  private readonly labels = new Map<string, string>();
  private readonly learnt = new WeakSet<object>();

  /** `known` tells what the model has had already, such as an order's number that is in the link to pay for it. */
  constructor(private readonly known: (text: string) => boolean) {}

  /** Notes what the rounds of a call have asked so far. */
  learn({ recorder }: Client, request: number): void {
    for (const round of recorder.folds.calls.byRequest.get(request)?.rounds ?? []) {
      if (this.learnt.has(round)) continue;
      this.learnt.add(round);
      const frame = storedFrame(recorder, round.asked);
      this.add(parseJson(requestStateIn(frame)), '[state withheld]');
      for (const { kind, params } of questionsIn(frame, round.by, round.keys)) {
        if (kind !== 'url') continue;
        const { url, elicitationId } = asObject(parseJson(params));
        this.add(url, '[link withheld]');
        for (const part of [...secretsOfLink(asString(url) ?? ''), asString(elicitationId) ?? ''])
          if (!this.known(part)) this.add(part, '[withheld]');
      }
    }
  }

  hide(text: string): string {
    // The longest first, since a link may hold a state.
    const known = [...this.labels].sort(([one], [other]) => other.length - one.length);
    return known.reduce((rest, [value, label]) => rest.replaceAll(value, label), text);
  }

  private add(value: unknown, label: string): void {
    const text = asString(value) ?? '';
    if (text.length >= SHORTEST) for (const spelling of spellings(text)) this.labels.set(spelling, label);
  }
}
