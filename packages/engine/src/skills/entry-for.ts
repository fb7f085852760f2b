import { directoriesAbove, INVALID_PARAMS, SKILL_FILE, SKILLS_GET } from '@wirebench/wire';
import type { Connection } from '../connection.ts';
import { listAll } from '../listing.ts';

const MOST_LEVELS = 8;

/**
 * Gets the entry of the skill that holds a file, if any does, so that a read of the file can be verified. No scheme
 * says that a URI is a skill's, so the server is asked about each directory above it.
 */
export async function getEntryFor(connection: Connection, file: string): Promise<void> {
  const directories = [...directoriesAbove(file)];
  let unsure = directories.length > MOST_LEVELS;
  for (const directory of directories.slice(0, MOST_LEVELS)) {
    const params = JSON.stringify({ uri: `${directory}/${SKILL_FILE}` });
    const outcome = await connection.request(SKILLS_GET, params, { auto: true }).outcome;
    if (outcome.kind === 'failure') return;
    const { message } = outcome;
    if (message.kind === 'result' && message.result.skill) return;
    unsure ||= message.kind === 'result' || message.error.code !== INVALID_PARAMS;
  }
  if (unsure) await listAll(connection, 'skills');
}
