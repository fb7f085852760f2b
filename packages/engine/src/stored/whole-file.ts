// A file is written beside its place and then moved there, so a write that fails loses nothing and leaves nothing.
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { unlessGone } from '../unless-gone.ts';

const unfinished = new Set<string>();

function discard(draft: string): void {
  unfinished.delete(draft);
  unlessGone(() => rmSync(draft));
}

process.on('exit', () => unfinished.forEach(discard));

function draftOf(named: string, wanted: number | undefined) {
  // A file that is linked from a dotfiles folder stays linked.
  const path = unlessGone(() => realpathSync(named)) ?? named;
  const old = statSync(path, { throwIfNoEntry: false });
  // A move would replace even a file that the person has made read-only.
  if (old && wanted === undefined) accessSync(path, constants.W_OK);
  const mode = wanted ?? old?.mode;
  const draft = `${path}.${Math.random().toString(36).slice(2, 8)}.tmp`;
  function place(at = path): void {
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, at);
  }
  unfinished.add(draft);
  // Only where there is a file to lose is the disk waited for.
  return { draft, options: { flag: 'wx', mode, flush: old !== undefined }, place };
}

export interface WholeOptions {
  /** Without it, a file that exists keeps its own. */
  mode?: number;
  /** Sees the finished draft. It may throw to refuse it, or give another path for it. */
  approve?: (draft: string) => Promise<string | void> | void;
}

export async function writeWhole(
  path: string,
  content: string | AsyncIterable<string | Uint8Array>,
  { mode, approve }: WholeOptions = {},
): Promise<void> {
  const { draft, options, place } = draftOf(path, mode);
  try {
    await writeFile(draft, content, options);
    place((await approve?.(draft)) ?? undefined);
  } finally {
    discard(draft);
  }
}

/** As `writeWhole`, for a process that may be about to end. */
export function writeWholeSync(path: string, text: string, mode?: number): void {
  const { draft, options, place } = draftOf(path, mode);
  try {
    writeFileSync(draft, text, options);
    place();
  } finally {
    discard(draft);
  }
}
