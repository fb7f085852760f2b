// What a server asks of the person and what it is told, however the question came.
import { entriesAt } from '../../json/spans.ts';
import { asArray, asObject, asString, type JsonObject, parseJson } from '../../json/values.ts';
import { countOf } from '../../units.ts';
import type { FieldPath } from '../excerpt.ts';
import { contentOf, listed, membersAt, named, namesOf, saying } from './phrases.ts';

/** What a request for input wants, to follow "needs" or "asks for". */
export function wanted({ method, params }: JsonObject): string {
  const { mode, message, url, requestedSchema, messages } = asObject(params);
  if (method === 'roots/list') return 'the list of folders that it may work in';
  if (method === 'sampling/createMessage')
    return `a reply from the host’s model to ${countOf(asArray(messages).length, 'message')}`;
  if (method !== 'elicitation/create') return `an answer to ${named(method, 'a request without a method')}`;
  if (mode === 'url')
    return `the person to visit ${named(url, 'a page')}, so that what is typed there stays out of the host`;
  const fields = namesOf(Object.keys(asObject(asObject(requestedSchema).properties)));
  return `the person’s answer${saying(' to ', message) || (fields && ` for ${fields}`)}`;
}

export function allWanted(requests: unknown): string {
  const all = Object.values(asObject(requests));
  return listed(
    all.slice(0, 2).map((each) => wanted(asObject(each))),
    1,
    all.length,
  );
}

export const questionFields = (...start: string[]): FieldPath[] => [
  [...start, 'method'],
  ...['message', 'url', 'messages'].map((field) => [...start, 'params', field]),
  [...start, 'params', 'requestedSchema', 'properties'],
];

/** What an answer holds, to follow "with". */
export function given(json: string): string {
  const { action, roots, content, model } = asObject(parseJson(json));
  if (action === 'accept') return membersAt(json, 'content') || 'the person’s consent';
  if (action === 'decline') return 'the person’s refusal';
  if (action === 'cancel') return 'word that the person closed the question';
  if (Array.isArray(roots)) return countOf(roots.length, 'folder');
  if (asString(model) === undefined) return 'an answer of no known shape';
  return `${contentOf(content)}, ${model === 'wirebench-person' ? 'written by the person in the model’s place' : `from ${named(model)}`}`;
}

export function allGiven(params: string): string {
  const all = entriesAt(params, ['inputResponses']);
  return listed(
    all.slice(0, 2).map(([, json]) => given(json)),
    1,
    all.length,
  );
}
