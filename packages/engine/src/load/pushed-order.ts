import { type Question, textAt } from '@wirebench/wire';

/**
 * Finds a pushed question's position in its call. On stdio nothing says which of several calls it serves,
 * but the questions of equal calls first appear in the order in which each call asks them.
 */
export class PushedOrder {
  private readonly seen: { form: string; message: string }[] = [];

  constructor(private readonly answers: number) {}

  /** Once each answer has its question, a message may vary, as one with an order's number does. */
  positionOf({ kind, params, message }: Question): number {
    const { seen } = this;
    const form = `${kind} ${textAt(params, ['requestedSchema'])}`;
    const same = seen.findIndex((each) => each.form === form && each.message === message);
    if (same >= 0) return same;
    const alike = seen.findIndex((each) => each.form === form);
    if (seen.length < this.answers) return seen.push({ form, message }) - 1;
    return alike >= 0 ? alike : seen.length;
  }
}
