import { askingForTask, isObject, jsonProblem, LISTS, parseJson, type Target, textAt } from '@wirebench/wire';
import { useMemo } from 'react';
import type { Chosen } from '../catalog/subject.ts';
import { type Draft, draftFromJson, draftJson, newDraft } from '../form/draft.ts';
import { useSecretFields } from '../form/useSecretFields.ts';
import { useServer } from '../source/hooks.ts';
import { useTaskChoice } from '../tasks/useTaskChoice.ts';
import { store, useStored } from '../ui/useStored.ts';
import { expandTemplate, formSchema, paramsFor } from './shape.ts';

const placeOf = (target: Target, { kind, key }: Chosen) => `${JSON.stringify(target)} ${kind} ${key}`;

/** Fills an item's form with the arguments and metadata of these params, unsent. */
export function fillRequest(target: Target, chosen: Chosen, params: string): void {
  const place = placeOf(target, chosen);
  store(`draft.${place}`, draftFromJson(textAt(params, ['arguments']) ?? '{}'));
  store(`meta.${place}`, textAt(params, ['_meta']));
}

/** The request that the person is putting together. Drafts belong to the target, so they outlast a connection. */
export function useRequest({ kind, key }: Chosen, name: string, definition: string) {
  const place = useServer(({ target }) => placeOf(target, { kind, key }));
  const schema = useMemo(() => formSchema(kind, name, definition), [kind, name, definition]);
  const blank = useMemo(() => newDraft(schema ?? '{}', 'required'), [schema]);
  const [draft = blank, setDraft] = useStored<Draft>(`draft.${place}`);
  useSecretFields(`draft.${place}`, schema ?? '{}');
  const [meta = '{}', setMeta] = useStored<string>(`meta.${place}`);
  const args = useMemo(() => draftJson(draft, schema ?? '{}'), [draft, schema]);

  const hasMeta = !/^\s*(\{\s*\})?\s*$/.test(meta);
  const metaProblem =
    hasMeta && !isObject(parseJson(meta))
      ? `The metadata must be a JSON object. ${jsonProblem(meta) ?? ''}`
      : undefined;
  const text = 'text' in args ? args.text : undefined;
  const uri =
    kind === 'resources' ? name : kind === 'templates' && text !== undefined ? expandTemplate(name, text) : undefined;
  const unexpanded =
    kind === 'templates' && uri === undefined
      ? 'These values cannot be put into the template: a character would be cut in two.'
      : undefined;
  const problem = 'problem' in args ? args.problem : (unexpanded ?? metaProblem);
  const task = useTaskChoice(place, definition);
  const plain =
    problem === undefined && text !== undefined
      ? paramsFor(name, uri, text, hasMeta ? meta.trim() : undefined)
      : undefined;
  const params = task?.on && plain !== undefined ? askingForTask(plain) : plain;
  return {
    task,
    method: LISTS[kind].use,
    schema,
    draft,
    setDraft,
    meta,
    setMeta,
    hasMeta,
    args: text,
    uri,
    problem,
    params,
  };
}

export type Request = ReturnType<typeof useRequest>;
