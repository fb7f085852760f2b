import { realpathSync } from 'node:fs';
import {
  type ConfigEntry,
  homeFolder,
  listedServer,
  Refusal,
  secretsFor,
  tapSnippet,
  thisMachine,
} from '@wirebench/engine';
import type { TapSnippet } from '@wirebench/wire';

/** A desktop app has neither the shell's PATH nor its variables, so the command names all that it needs. */
function tapCommand(): string[] {
  const { WIREBENCH_HOME, XDG_DATA_HOME } = process.env;
  const home = WIREBENCH_HOME || XDG_DATA_HOME ? ['--home', homeFolder()] : [];
  return [process.execPath, realpathSync(process.argv[1] ?? ''), 'tap', ...home];
}

export function snippetFor(entry: ConfigEntry): TapSnippet {
  const { target, problem } = listedServer(entry, { machine: thisMachine(), stored: secretsFor(entry) });
  if (!target) throw new Refusal(problem ?? 'This server cannot be used.');
  return tapSnippet(entry, target, tapCommand());
}
