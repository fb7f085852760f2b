// The rules that the person has muted, by server, kept between runs.
import { createHash } from 'node:crypto';
import { StoredJson } from '@wirebench/engine';
import { asArray, asObject, asString, type JsonObject, type ServerSpec, type Target } from '@wirebench/wire';

const file = new StoredJson('muted-rules.json', 1);

/** A saved server goes by its name, and another by a digest of where it is. `target` has its secrets masked. */
export function muteKey(spec: ServerSpec | undefined, target: Target): string {
  if (spec?.saved !== undefined) return `saved ${spec.saved}`;
  const place =
    target.transport === 'http' ? [target.url] : [target.cwd ?? process.cwd(), target.command, ...target.args];
  return createHash('sha256').update(JSON.stringify(place)).digest('hex').slice(0, 32);
}

const rulesIn = (stored: JsonObject, key: string) =>
  asArray(asObject(stored.servers)[key]).flatMap((rule) => asString(rule) ?? []);

export const readMutes = (key: string): string[] => rulesIn(file.read(), key);

export function storeMute(key: string, rule: string, muted: boolean): Promise<void> {
  return file.update((stored) => {
    const rules = [...rulesIn(stored, key).filter((each) => each !== rule), ...(muted ? [rule] : [])];
    stored.servers = { ...asObject(stored.servers), [key]: rules.length > 0 ? rules : undefined };
  });
}
