import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { relative, resolve } from 'node:path';
import { type Client, homeFolder, Refusal, withHome } from '@wirebench/engine';
import { countOf } from '@wirebench/wire';
import type { FileWatch } from './file-watch.ts';
import { OwnWrites } from './own-writes.ts';

/** A change this soon after the server did something may be the server's doing. */
const AFTERMATH_MS = 700;

interface Listener {
  /** The server is starting, or running a call again. */
  busy(): boolean;
  /** `cause` names the files. */
  onChange(cause: string): void;
  onProblem(message: string): void;
}

function named([first = '', ...more]: string[]): string {
  const near = relative(process.cwd(), first);
  return `${near.startsWith('..') ? first : near}${more.length > 0 ? ` and ${countOf(more.length, 'other file')}` : ''}`;
}

/** The paths that are watched for one server. */
export class Watching {
  paths: string[] = [];
  problem?: string;
  private files?: Promise<FileWatch>;
  private own = new OwnWrites();
  private stirredAt = -Infinity;

  constructor(
    private readonly client: Client,
    private readonly listener: Listener,
  ) {}

  /** Watches these paths from now on. A relative one starts where Wirebench was started. */
  async set(typed: string[]): Promise<void> {
    const paths = [...new Set(typed.map((path) => resolve(withHome(path, homedir()))))];
    if (paths.join('\n') === this.paths.join('\n')) return;
    const missing = paths.find((path) => !this.paths.includes(path) && !existsSync(path));
    if (missing !== undefined)
      throw new Refusal(
        `Cannot watch ${missing}: there is no such file or folder.${missing.includes('*') ? ' Name the folder in place of a pattern.' : ''}`,
      );
    const old = this.files;
    this.paths = paths;
    this.problem = undefined;
    this.own = new OwnWrites();
    this.files = paths.length > 0 ? this.start(paths, old) : undefined;
    await (this.files ?? (await old)?.close());
  }

  /** The server has just done something that may have written files. */
  stirred(): void {
    this.stirredAt = performance.now();
  }

  private async start(paths: string[], old?: Promise<FileWatch>): Promise<FileWatch> {
    await (await old)?.close();
    const { FileWatch } = await import('./file-watch.ts');
    return FileWatch.start({
      paths,
      skipped: [homeFolder(), this.client.recorder.file.path],
      onChange: (files) => this.changed(files),
      onProblem: (message) => this.complain(message),
    });
  }

  private changed(files: string[]): void {
    const others = this.own.others(files, this.listener.busy() || performance.now() - this.stirredAt < AFTERMATH_MS);
    if (others.length > 0) this.listener.onChange(named(others));
    else
      this.complain(
        `The server seems to write ${named([...this.own.files])} itself, so a change there just after a start no longer restarts it. Watch only its source.`,
      );
  }

  private complain(message: string): void {
    if (this.problem !== undefined) return;
    this.problem = message;
    this.listener.onProblem(message);
  }
}
