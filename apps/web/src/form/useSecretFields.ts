import { useEffect } from 'react';
import { keepOut } from '../ui/useStored.ts';
import { secretFields } from './schema/secretFields.ts';

/** Keeps the fields that `schema` marks as secret out of all that is stored under keys that start with `place`. */
export function useSecretFields(place: string, schema: string): void {
  useEffect(() => keepOut(place, secretFields(schema)), [place, schema]);
}
