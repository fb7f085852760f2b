import {
  asObject,
  asString,
  asStrings,
  entriesAt,
  FieldSchema,
  fieldDefault,
  formFields,
  indentJson,
  linkWarnings,
  parseJson,
  type Question,
  textAt,
  webUrl,
} from '@wirebench/wire';
import { readableMessages } from './readable.ts';
import { indent, oneLine } from './terminal.ts';

export const HOW_TO_ANSWER: Record<Question['kind'], string> = {
  form: 'Add --answer with the form’s content as JSON, or accept (for the defaults), decline or cancel.',
  url: 'Visit the link if you trust it, and add --answer accept; or --answer decline or cancel.',
  sampling: 'Add --answer with the text of the reply, a whole result as JSON, or decline.',
  roots: 'Name roots with --root.',
  unknown: 'Add --answer with the whole result as JSON, or decline or cancel.',
};

const RULES = /^(format|pattern|default|minimum|maximum|(min|max)(Length|Items))$/;

export interface Field {
  name: string;
  schema: FieldSchema;
  required: boolean;
  /** JSON text. */
  fallback?: string;
  description: string;
}

export function fieldsOf(question: Question): Field[] {
  const form = new FieldSchema(parseJson(textAt(question.params, ['requestedSchema'])));
  return formFields(question).map(([name, text]) => {
    const [schema, required] = [form.property(name), form.requires(name)];
    const { title, description } = asObject(parseJson(text));
    const rules = entriesAt(text).flatMap(([key, value]) => (RULES.test(key) ? `${key} ${value}` : []));
    const facts = [schema.describe(), required ? 'required' : 'optional', ...rules].join(', ');
    const about = asStrings([title, description]).join(': ');
    return {
      name,
      schema,
      required,
      fallback: fieldDefault(text),
      description: oneLine(`${name} (${facts}) ${about}`),
    };
  });
}

export const linkOf = ({ params }: Question): string => asString(asObject(parseJson(params)).url) ?? '';

function describeLink(link: string): string[] {
  const url = webUrl(link);
  if (!url)
    return [`URL:  ${oneLine(link)}`, 'Warning: This is not an http or https link, so Wirebench will not open it.'];
  return [`URL:  ${url.href}`, `Host: ${url.host}`, ...linkWarnings(url).map((warning) => `Warning: ${warning}`)];
}

function details(question: Question): string[] {
  const { kind, params } = question;
  if (kind === 'form') return fieldsOf(question).map(({ description }) => description);
  if (kind === 'url') return describeLink(linkOf(question));
  if (kind !== 'sampling') return [indentJson(params)];
  const system = asString(parseJson(textAt(params, ['systemPrompt'])));
  return [...(system ? [`[system]\n${system}`] : []), readableMessages(textAt(params, ['messages']) ?? '[]')];
}

export const questionHeading = ({ message }: Question): string =>
  `The server asks: ${indent(message, '  | ').slice(4)}`;

export const describeQuestion = (question: Question): string =>
  [questionHeading(question), ...details(question).map((line) => indent(line))].join('\n');
