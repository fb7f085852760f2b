import type { Commands, InputOf, OutputOf, Shape } from '@wirebench/wire';

type NameIn<Part> = keyof Part & keyof Commands;

/** Carries out one feature's commands. */
export type Handlers<Part> = {
  [Name in NameIn<Part>]: (input: InputOf<Name>) => OutputOf<Name> | Promise<OutputOf<Name>>;
};

/** A check for each field of each of one feature's commands. */
export type Inputs<Part> = { [Name in NameIn<Part>]: Shape<InputOf<Name>> };
