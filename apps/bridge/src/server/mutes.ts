// The rules that the person has muted, by server, kept between runs.
import { StoredJson } from '@wirebench/engine';
import { asObject, asStrings, type JsonObject } from '@wirebench/wire';

const file = new StoredJson('muted-rules.json', 1);

const rulesIn = (stored: JsonObject, key: string) => asStrings(asObject(stored.servers)[key]);

export const readMutes = (key: string): string[] => rulesIn(file.read(), key);

export function storeMute(key: string, rule: string, muted: boolean): Promise<void> {
  return file.update((stored) => {
    const rules = [...rulesIn(stored, key).filter((each) => each !== rule), ...(muted ? [rule] : [])];
    stored.servers = { ...asObject(stored.servers), [key]: rules.length > 0 ? rules : undefined };
  });
}
