import { Refusal } from '@wirebench/engine';
import { InvalidPath, type PathPattern, parseIgnores } from '@wirebench/wire';

/** The paths that the person asked to leave out. One that cannot be read is refused. */
export function ignoresOf(texts: string[] = []): PathPattern[] {
  try {
    return parseIgnores(texts);
  } catch (error) {
    throw error instanceof InvalidPath ? new Refusal(error.message) : error;
  }
}
