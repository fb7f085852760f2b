// The values behind `${secret:ID}` in the saved servers, kept with the credentials.
import { asObject, asString, type JsonObject } from '@wirebench/wire';
import { credentialsFile } from '../stored/home-file.ts';

/** Looks up a secret by its id. The credentials are read once, and only if one is wanted. */
export function storedSecrets(): (id: string) => string | undefined {
  let secrets: JsonObject | undefined;
  return (id) => asString((secrets ??= asObject(credentialsFile.read().secrets))[id]);
}

export const secretIds = (text: string): Set<string> => new Set(text.match(/(?<=\$\{secret:)[^{}]+(?=\})/g));

export async function forgetSecrets(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await credentialsFile.update(({ secrets }) => {
    for (const id of ids) delete asObject(secrets)[id];
  });
}

/** Gives ids to the secrets of one server that is being saved. An id never changes its value, since copies share it. */
export class NewSecrets {
  private readonly stored = storedSecrets();
  private readonly ids = new Map<string | undefined, string>();
  private readonly added = new Map<string, string>();

  /** `before` is the text of the entry as it was. */
  constructor(
    private readonly server: string,
    before: string,
  ) {
    for (const id of secretIds(before)) this.ids.set(this.stored(id), id);
  }

  readonly reference = (name: string, value: string): string => {
    const stem = `${this.server.replace(/[^\w.-]/g, '_')}/${name}`;
    for (let use = 1; !this.ids.has(value); use++) {
      const id = use === 1 ? stem : `${stem}-${use}`;
      if (this.stored(id) !== undefined || this.added.has(id)) continue;
      this.ids.set(value, id);
      this.added.set(id, value);
    }
    return `\${secret:${this.ids.get(value)}}`;
  };

  /** Stores those that `text` refers to. */
  async store(text: string): Promise<void> {
    const used = secretIds(text);
    const secrets = [...this.added].filter(([id]) => used.has(id));
    if (secrets.length === 0) return;
    await credentialsFile.update((all) => {
      all.secrets = { ...asObject(all.secrets), ...Object.fromEntries(secrets) };
    });
  }
}
