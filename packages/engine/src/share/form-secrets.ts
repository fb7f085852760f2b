// A form may say that a field is for a secret, which then need not look like one.
import { asObject, asString, entriesAt, formFields, parseJson, type Question } from '@wirebench/wire';
import { askedKind, fitsName, type NameKind } from './field-names.ts';
import type { Report } from './suspects.ts';

export function secretFieldsOf(question: Question): [name: string, kind: NameKind][] {
  const fields = formFields(question);
  return fields.flatMap(([name, schema]): [string, NameKind][] => {
    const { title, description, format, enum: choices, oneOf } = asObject(parseJson(schema));
    const said = [name, format, title, description, fields.length === 1 && question.message];
    const kind = said.map((each) => askedKind(asString(each) ?? '')).find(Boolean);
    return kind && !choices && !oneOf ? [[name, kind]] : [];
  });
}

/** Reports what an answer gives for those fields, under their names. */
export function findInAnswer(secret: ReadonlyMap<string, NameKind>, answer: string, report: Report): void {
  for (const [name, text] of entriesAt(answer, ['content'])) {
    const [kind, value] = [secret.get(name), asString(parseJson(text)) ?? text];
    if (kind && (fitsName(kind, value) || fitsName('password', value))) report(name, value);
  }
}
