import { createHash } from 'node:crypto';

/** A map that forgets the entry that was set longest ago, so that a tap's memory stays flat whatever passes through. */
export class Recent<Key, Value> extends Map<Key, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > this.limit) this.delete(this.keys().next().value as Key);
    return this;
  }
}

/** Stands for a text of any length in comparisons. */
export const fingerprint = (text: string): string =>
  text.length <= 200 ? text : createHash('sha256').update(text).digest('base64');
