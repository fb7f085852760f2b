// --format, --out and --json, for the commands that make a report.
import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeWholeSync } from '@wirebench/engine';
import { messageOf } from '@wirebench/wire';
import { UsageError } from './exit.ts';
import { print, printable } from './terminal.ts';

export const REPORT_FLAGS = { format: { type: 'string' }, out: { type: 'string' } } as const;

const HEAD_BYTES = 4096;

interface Flags {
  format?: string;
  out?: string;
  json?: boolean;
}

function isSameFile(one: string, other: string): boolean {
  const [ours, theirs] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false }));
  return ours ? ours.ino === theirs?.ino && ours.dev === theirs.dev : resolve(one) === resolve(other);
}

/** Recordings and saved calls both begin with their format's version. */
function isOurs(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [head, file] = [Buffer.alloc(HEAD_BYTES), openSync(path, 'r')];
  readSync(file, head);
  closeSync(file);
  return /"wirebench"\s*:\s*\d/.test(head.toString());
}

/** A pipe or a device, such as /dev/stdout, is written to and never replaced. */
function writeReport(path: string, text: string): void {
  const isStream = /^\/dev\/(std|fd\/)/.test(path) || statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  (isStream ? writeFileSync : writeWholeSync)(path, text);
}

export class ReportOutput<Extra extends string> {
  private readonly format: Extra | 'text' | 'json';

  /** `kept` are the files that --out must not overwrite, each after what it is called. */
  constructor(
    private readonly flags: Flags,
    extra: readonly Extra[],
    kept: [what: string, path: string | undefined][],
  ) {
    const { json, out, format = json ? 'json' : 'text' } = flags;
    const formats = ['text', 'json', ...extra] as const;
    const found = formats.find((each) => each === format);
    if (!found) throw new UsageError(`--format takes ${formats.join(', ')}, not "${format}".`);
    if (json && found !== 'json' && out === undefined)
      throw new UsageError(`--json and --format ${found} both want stdout. Add --out FILE for the second.`);
    for (const [what, path] of kept)
      if (out && path && isSameFile(out, path)) throw new UsageError(`--out would overwrite ${what}.`);
    if (out && isOurs(out))
      throw new UsageError(`--out would overwrite ${out}, which is a recording or saved calls. Name another file.`);
    this.format = found;
  }

  /** The format that goes to stdout. */
  get printed(): Extra | 'text' | 'json' {
    return this.flags.json ? 'json' : this.flags.out === undefined ? this.format : 'text';
  }

  /** `printed` stands for the text where the rest of that has been printed already. */
  write(formats: Record<Extra | 'text' | 'json', () => string>, printed = formats[this.printed]): void {
    const { out } = this.flags;
    print(printed());
    try {
      if (out !== undefined) writeReport(out, `${printable(formats[this.format]())}\n`);
    } catch (error) {
      throw new UsageError(`The report cannot be written to ${out}: ${messageOf(error)}`);
    }
  }
}
