import type { ClientSettings, Extension } from '@wirebench/wire';
import { Refusal } from './refusal.ts';

/** Refuses what needs an extension that the person has switched off. */
export function requireSwitchedOn({ features }: ClientSettings, extension: Extension): void {
  if (!features.includes(extension))
    throw new Refusal(`This needs ${extension}, which are switched off for this server. Its Overview has the switch.`);
}
