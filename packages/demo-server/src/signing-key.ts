import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './cache-folder.ts';

/** A random key, kept in the user's cache folder so that any process of that user can continue a call. */
export function loadSigningKey(): Uint8Array {
  const folder = cacheFolder();
  const path = join(folder, 'request-state.key');
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, randomUUID());
    writeFileSync(draft, randomBytes(32), { mode: 0o600 });
    try {
      // A link appears whole and never overwrites, so processes that start together agree on one key.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path);
}
