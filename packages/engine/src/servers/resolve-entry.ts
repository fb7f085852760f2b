import { asObject, isObject, type Need, type ServerSpec } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import type { ConfigEntry } from './config.ts';
import { entryOptions } from './entry-options.ts';
import { checkTarget, entryTarget } from './entry-target.ts';
import { registryTarget } from './registry.ts';
import { type FillOptions, hasVariable, Variables } from './variables.ts';

export interface Resolved {
  /** Fit to connect with only if every one of `needs` is optional. */
  spec: ServerSpec;
  needs: Need[];
  notes: string[];
}

/** An entry with its variables filled in. Refuses one that cannot be used, without naming it. */
export function resolveEntry(entry: ConfigEntry, options: FillOptions): Resolved {
  const { raw, host, name } = entry;
  if (!isObject(raw)) throw new Refusal('It must be an object with a "command" or a "url".');
  const variables = new Variables(entry, options);
  const target = host === 'registry' ? registryTarget(raw, variables) : entryTarget(raw, entry, variables);
  checkTarget(target);
  const more = host === 'registry' ? {} : entryOptions(raw, host, variables);
  const { secrets, needs, notes } = variables;
  return { spec: { name: name || undefined, target, ...more, secrets }, needs: [...needs.values()], notes: [...notes] };
}

export const isDisabled = ({ raw }: ConfigEntry): boolean =>
  asObject(raw).disabled === true || asObject(raw).enabled === false;

/** The fields that hosts would read in different ways, where it is not known whose entry this is. */
export function unclearFields({ host, raw }: ConfigEntry): string[] {
  const search = (value: unknown, field: string): string[] => {
    if (typeof value === 'string') return hasVariable(value) ? [field] : [];
    if (Array.isArray(value)) return value.flatMap((each, index) => search(each, `${field}[${index}]`));
    return Object.entries(asObject(value)).flatMap(([key, each]) => search(each, `${field}.${key}`));
  };
  const fields = host ? [] : ['command', 'args', 'cwd', 'env', 'url', 'headers', 'oauth'];
  return fields.flatMap((field) => search(asObject(raw)[field], field));
}
