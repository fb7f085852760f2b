// Saved calls are meant for git, so what an export would take for a secret is kept out of them.
// A value that is sent gets a mask that names a variable. One that is only expected gets a mask that fits anything.
import {
  asString,
  type Difference,
  fitsMasks,
  inJson,
  labelOfMask,
  maskOf,
  masksIn,
  NUMBER_LABEL,
  oncePer,
  parseJson,
  type Question,
  replaceMasks,
  type SavedAnswer,
  type SavedCall,
  SHORTEST_SECRET,
  textAt,
} from '@wirebench/wire';
import type { Masker } from '../recording/masker.ts';
import { Refusal } from '../refusal.ts';
import { findInAnswer, secretFieldsOf } from '../share/form-secrets.ts';
import { Redactor } from '../share/redactor.ts';
import { findSuspects } from '../share/suspects.ts';

/** Only variables with this prefix are read, so a file cannot have any other sent to a server. */
const PREFIX = 'WIREBENCH_SECRET_';
const ANY = 'secret';
const NUMBER = `"${maskOf(NUMBER_LABEL)}"`;
const SENT = new RegExp(String.raw`"\[masked ${NUMBER_LABEL}\.(${PREFIX}\w+)\]"|\[masked (${PREFIX}\w+)\]`, 'g');

/** By variable, the values that this process has withheld, so that a call can be run as soon as it is saved. */
const withheldFor = oncePer((_: Masker) => new Map<string, string>());

const redactorOf = (values: Iterable<string>) =>
  new Redactor(
    Array.from(values, (value) => ({ value, label: ANY, kept: false, whole: value.length < SHORTEST_SECRET })),
  );

function suspectsIn(texts: (string | undefined)[]): Map<string, string> {
  const labels = new Map<string, string>();
  for (const text of texts) findSuspects(text ?? '', (label, value) => labels.has(value) || labels.set(value, label));
  return labels;
}

/** A text that the server may say again, without these values or anything else that looks like a secret. */
export function withoutSuspects(text: string, known: Iterable<string> = []): string {
  const values = new Set([...known, ...suspectsIn([text]).keys()]);
  if (values.size === 0) return text;
  const before = new Set(masksIn(text));
  return replaceMasks(redactorOf(values).text(text), (mask) => (before.has(mask) ? mask : maskOf(ANY)));
}

function questionOf({ question: params = '{}' }: SavedAnswer): Question {
  return { key: '', method: '', kind: 'form', message: asString(parseJson(textAt(params, ['message']))) ?? '', params };
}

/** The variables that the masks in a text name. */
export const variablesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(SENT), ([, number, other]) => number ?? other ?? '')),
];

const filled = (text: string, valueOf: (variable: string) => string) =>
  text.replace(SENT, (_, number?: string, other?: string) => (number ? valueOf(number) : inJson(valueOf(other ?? ''))));

/** Keeps secrets out of the calls that go into one file. */
export class Withholding {
  private readonly values: Map<string, string>;
  private readonly variables = new Map<string, string>();
  private readonly taken: Set<string>;

  /** `written` is the file so far, whose variables stand for other values. */
  constructor(masker: Masker, written = '') {
    this.values = withheldFor(masker);
    for (const [variable, value] of this.values) this.variables.set(value, variable);
    this.taken = new Set([...variablesIn(written), ...this.values.keys()]);
  }

  from<Call extends SavedCall>(call: Call): Call {
    const { name, params, answers, expect } = call;
    const sent = suspectsIn([params, ...answers.map(({ answer }) => answer)]);
    for (const each of answers)
      findInAnswer(new Map(secretFieldsOf(questionOf(each))), each.answer, (field, value) => sent.set(value, field));
    // The longest first, since one may hold another.
    const secrets = [...sent].sort(([one], [other]) => other.length - one.length);
    const toSend = (text: string) => secrets.reduce((rest, [value, label]) => this.hide(rest, value, label), text);
    const toExpect = (text: string | undefined) => text && withoutSuspects(text, sent.keys());
    return {
      ...call,
      name: withoutSuspects(name, sent.keys()),
      params: params && toSend(params),
      answers: answers.map(({ key, question, answer }) => ({
        key,
        question: toExpect(question),
        answer: toSend(answer),
      })),
      expect: { ...expect, reply: toExpect(expect.reply) },
    };
  }

  private hide(text: string, value: string, label: string): string {
    const redactor = redactorOf([value]);
    const masked = redactor.text(text);
    if (masked === text) return text;
    const variable = this.variableFor(value, label);
    let named = masked.replaceAll(redactor.entries[0]?.mask ?? maskOf(ANY), maskOf(variable));
    if (!text.includes(NUMBER)) named = named.replaceAll(NUMBER, `"${maskOf(`${NUMBER_LABEL}.${variable}`)}"`);
    // A value that was encoded where it stood cannot be put back as it is. The person must give it in that form.
    const known = (each: string) => (each === variable ? value : (this.values.get(each) ?? ''));
    if (filled(named, known) === filled(text, known)) this.values.set(variable, value);
    return named;
  }

  private variableFor(value: string, label: string): string {
    const known = this.variables.get(value);
    if (known) return known;
    const word = label.toUpperCase().replace(/[^A-Z\d]+/g, '_');
    const stem = PREFIX + (word.includes(value.toUpperCase()) ? 'VALUE' : word);
    let variable = stem;
    for (let count = 2; this.taken.has(variable); count++) variable = `${stem}_${count}`;
    this.taken.add(variable);
    this.variables.set(value, variable);
    return variable;
  }
}

/** Puts the variables' values into JSON text, and adds them to `used`. Throws a `Refusal` if one is not set. */
export function withWithheld(masker: Masker, text: string, used: Set<string>): string {
  const result = filled(text, (variable) => {
    const value = withheldFor(masker).get(variable) ?? process.env[variable];
    if (!value) throw new Refusal(`A secret was kept out of its file. Set ${variable} in Wirebench’s environment.`);
    masker.secret(variable, value);
    used.add(value);
    return value;
  });
  if (result === text || parseJson(result) !== undefined) return result;
  throw new Refusal(`One of ${variablesIn(text).join(', ')} stands for a number, and is set to something else.`);
}

/** Whether a difference is more than a live value in the place of one that was withheld. */
export function matters({ left = '', right }: Difference): boolean {
  const expected = asString(parseJson(left));
  if (expected === undefined || right === undefined) return true;
  const withheld = masksIn(expected).some((mask) => labelOfMask(mask) === ANY);
  return !withheld || !fitsMasks(expected, asString(parseJson(right)) ?? right);
}
