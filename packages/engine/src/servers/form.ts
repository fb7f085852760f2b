// A server as the page sees it: in a list, and in the editor, with masks that can come back.
import { createHash } from 'node:crypto';
import { type ListedServer, maskOf, type ServerEntry, type ServerSpec } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { conceal, entryOf } from './conceal.ts';
import type { ConfigEntry } from './config.ts';
import { isDisabled, type Resolved, resolveEntry, unclearFields } from './resolve-entry.ts';
import type { FillOptions } from './variables.ts';

export function listedServer(entry: ConfigEntry, options: Omit<FillOptions, 'purpose'>, salt = ''): ListedServer {
  const { name, variant } = entry;
  const id = createHash('sha256').update(salt).update(JSON.stringify(entry)).digest('base64url');
  const listed = { id, name, variant, disabled: isDisabled(entry), unclear: unclearFields(entry) };
  try {
    // Until the host is chosen, the commonest reading is shown, since a URL may be nothing but a variable.
    const read = listed.unclear.length > 0 ? { ...entry, host: 'claude-code' as const } : entry;
    const { spec, needs, notes } = resolveEntry(read, { ...options, purpose: 'show' });
    return { ...listed, target: conceal(spec, () => '[masked]', true).target, needs, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...listed, problem: error.message, needs: [], notes: [] };
  }
}

/** The entry for the editor, and the value that each of its masks stands for. */
export function maskedEntry(spec: ServerSpec): { entry: ServerEntry; masks: Map<string, string> } {
  const masks = new Map<string, string>();
  const masked = conceal(spec, (name, value) => {
    let label = name;
    for (let use = 2; masks.has(label); use++) label = `${name}-${use}`;
    masks.set(label, value);
    return maskOf(label);
  });
  return { entry: entryOf(masked), masks };
}

/** What came back from the editor. A mask that stands for nothing is asked for, and never sent. */
export function resolveForm(
  name: string,
  entry: ServerEntry,
  masks: Map<string, string>,
  options: FillOptions,
): Resolved {
  const raw: unknown = JSON.parse(JSON.stringify(entry).replace(/\[masked ([\w.-]+)\]/g, '$${secret:$1}'));
  return resolveEntry(
    { host: 'wirebench', name, raw, at: [], inputs: [], workspace: options.machine.cwd },
    { ...options, stored: (id) => masks.get(id) ?? options.stored?.(id) },
  );
}
