import type { FieldProps } from '@rjsf/utils';
import { type Context, createContext, use } from 'react';
import type { Problem } from './check/explain.ts';
import type { Fork } from './schema/resolve.ts';
import type { Shape } from './schema/shape.ts';
import type { Value } from './value.ts';

export type ValueFieldProps = FieldProps<Value>;

export type Complete = (name: string, value: string) => Promise<string[]>;

/** The rows that a form draws unasked. A long list of wide objects would otherwise take seconds. */
export const ROOM = 1024;

/** What all the fields of one form share. */
export interface FormState {
  complete: Complete | undefined;
  submit: () => void;
}

/** What a field needs beyond RJSF's props, which have no room for a schema that keeps its digits. */
export interface SlotState {
  /** As the schema declares it, and as the value narrows it. */
  declared: Shape;
  shape: Shape;
  forks: Fork[];
  depth: number;
  /** Its place, if it is an item of an array. */
  index: number | undefined;
  /** How many rows may be drawn below it before the person asks for them. */
  room: number;
  /** An object's fields are shown although it is not set. */
  open: boolean;
  /** The problems of the members or items, with paths from the root. */
  problems: Problem[];
  /** The attributes that name a control and tie it to its messages. */
  aria: { 'aria-label': string; 'aria-describedby': string; 'aria-invalid': boolean };
  /** Stores a value as it is; a field's `onChange` also notes the branches that it is in. */
  replace: (value: Value) => void;
  /** Present on a row whose key the person may change, or that can be taken out. */
  entry: { key: string; label: string; rename(key: string): void } | undefined;
  remove: (() => void) | undefined;
}

export const FormContext = createContext<FormState | undefined>(undefined);
export const SlotContext = createContext<SlotState | undefined>(undefined);

function useProvided<State>(context: Context<State | undefined>): State {
  const state = use(context);
  if (!state) throw new Error('A field was drawn outside a form.');
  return state;
}

export const useForm = () => useProvided(FormContext);
export const useSlot = () => useProvided(SlotContext);
