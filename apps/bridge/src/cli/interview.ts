import { createInterface } from 'node:readline';
import {
  type AskedBy,
  elicitationAnswer,
  jsonProblem,
  objectText,
  parseJson,
  type Question,
  samplingAnswer,
  webUrl,
} from '@wirebench/wire';
import { openInBrowser } from './browser.ts';
import { describeQuestion, type Field, fieldsOf, linkOf, questionHeading } from './question-text.ts';
import { invite, tell } from './terminal.ts';

class EndOfInput extends Error {}

const YES_NO: Record<string, string> = { y: 'true', yes: 'true', n: 'false', no: 'false' };

/** A typed line as the field's JSON text, if it fits. A list is its items with commas between them. */
function fieldValue({ schema }: Field, line: string): string | undefined {
  const list = schema.types.includes('array') && !line.startsWith('[');
  const { choices } = list ? schema.item : schema;
  const values = list
    ? line.split(',').map((item) => schema.item.read(item.trim()))
    : [schema.read((schema.types.includes('boolean') && YES_NO[line.toLowerCase()]) || line)];
  const fits = (text?: string) => text !== undefined && (choices.length === 0 || choices.includes(parseJson(text)));
  if (!values.every(fits)) return undefined;
  return list ? `[${values.join(',')}]` : values[0];
}

/** Puts a server's questions to the person at the terminal. */
export class Interview {
  // The terminal keeps its own line editing, so that Ctrl-C stays a signal.
  private readonly input = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.input[Symbol.asyncIterator]();
  private midLine = false;

  /** Undefined if the input ends first. A refusal to write the model's reply has no text. */
  async ask(question: Question, by: AskedBy): Promise<{ text?: string } | undefined> {
    tell(`\n${question.kind === 'form' ? questionHeading(question) : describeQuestion(question)}`);
    try {
      if (question.kind === 'form') return { text: await this.form(question) };
      if (question.kind === 'url') return { text: await this.link(linkOf(question), by) };
      if (question.kind !== 'sampling') return { text: await this.wholeResult() };
      const reply = await this.line('The model’s reply (empty to decline): ');
      return { text: reply === '' ? undefined : samplingAnswer(reply) };
    } catch (error) {
      if (error instanceof EndOfInput) return undefined;
      throw error;
    }
  }

  close(): void {
    this.endLine();
    this.input.close();
  }

  private async form(question: Question): Promise<string> {
    const action = await this.choose(['answer', 'decline', 'cancel'], 'answer');
    if (action !== 'answer') return elicitationAnswer(action);
    const content: [string, string | undefined][] = [];
    for (const field of fieldsOf(question)) content.push([field.name, await this.field(field)]);
    return elicitationAnswer('accept', objectText(content));
  }

  private async field(field: Field): Promise<string | undefined> {
    tell(`  ${field.description}`);
    for (;;) {
      const line = await this.line('  > ');
      if (line === '' && (field.fallback !== undefined || !field.required)) return field.fallback;
      const value = line === '' ? undefined : fieldValue(field, line);
      if (value !== undefined) return value;
      tell(`  This field needs: ${field.schema.describe()}`);
    }
  }

  private async link(link: string, by: AskedBy): Promise<string> {
    const others = ['accept', 'decline', 'cancel'] as const;
    const choice = await this.choose(webUrl(link) ? (['open', ...others] as const) : others);
    if (choice !== 'open') return elicitationAnswer(choice);
    openInBrowser(link);
    // A server that pushed the question does its own waiting; the others are asked again.
    if (by === 'push') return elicitationAnswer('accept');
    tell('Finish on the page, then retry the call.');
    return elicitationAnswer((await this.choose(['retry', 'cancel'], 'retry')) === 'retry' ? 'accept' : 'cancel');
  }

  private async wholeResult(): Promise<string> {
    for (;;) {
      const line = await this.line('The result as JSON (empty to decline): ');
      if (line === '') return elicitationAnswer('decline');
      const problem = jsonProblem(line);
      if (!problem) return line;
      tell(problem);
    }
  }

  private async choose<const Word extends string>(words: readonly Word[], usual?: Word): Promise<Word> {
    const menu = words.map((word) => `[${word.charAt(0)}]${word.slice(1)}`).join(', ');
    for (;;) {
      const line = (await this.line(`${menu}${usual ? ` (Enter: ${usual})` : ''}? `)).trim().toLowerCase();
      const choice = line === '' ? usual : words.find((word) => word.startsWith(line));
      if (choice) return choice;
    }
  }

  private async line(prompt: string): Promise<string> {
    invite(prompt);
    this.midLine = true;
    const next = await this.lines.next();
    if (next.done) this.endLine();
    this.midLine = false;
    if (next.done) throw new EndOfInput();
    return next.value;
  }

  /** Only Enter moves the terminal on to a new line. */
  private endLine(): void {
    if (this.midLine) tell('');
    this.midLine = false;
  }
}
