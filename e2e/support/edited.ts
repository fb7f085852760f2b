import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Source } from '../servers/edited.ts';

const FIRST: Source = { tools: { greet: [], wave: [] }, greeting: 'Hello.', asks: 'name' };

/** Saves the source of the server `edited` as careful editors do, by renaming a new file over it. */
export function saveSource(file: string, change: Partial<Source> | 'broken' = {}): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, change === 'broken' ? '{' : JSON.stringify({ ...FIRST, ...change }));
  renameSync(`${file}.tmp`, file);
}
