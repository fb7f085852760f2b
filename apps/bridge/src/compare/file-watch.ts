// Says when files have changed and then been left alone for a moment.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { RecordingFile } from '@wirebench/engine';
import { messageOf } from '@wirebench/wire';
import { type FSWatcher, watch } from 'chokidar';

const QUIET_MS = 150;

/** What tools write beside the source: dependencies, caches, logs, and editors' swap and backup files. */
const SKIPPED =
  /^(node_modules|\.git|\.hg|\.venv|__pycache__|\.idea|\.DS_Store|4913|\.#.*|#.*#|.*~|.*___jb_\w+___|.*\.(sw[a-px]|log|tmp|tsbuildinfo))$/;

/** The steps from `folder` down to `path`, if it is there or below. */
function stepsTo(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way === '' ? [] : way.split(sep);
  return steps[0] === '..' || isAbsolute(way) ? undefined : steps;
}

/** A build may delete the path and the folders above it, so it is watched from one that stays. */
const anchorOf = (path: string) => (stepsTo(process.cwd(), path)?.length ? process.cwd() : dirname(dirname(path)));

async function isRecording(path: string): Promise<boolean> {
  const recording = path.endsWith('.jsonl') ? await RecordingFile.begin(path).catch(() => undefined) : undefined;
  await recording?.close();
  return recording !== undefined;
}

export interface FileWatchOptions {
  /** Absolute, as are `skipped`. */
  paths: string[];
  skipped: string[];
  onChange(files: string[]): void;
  onProblem(message: string): void;
}

export class FileWatch {
  private watchers: FSWatcher[] = [];
  private readonly changed = new Set<string>();
  private timer?: NodeJS.Timeout;
  private work: Promise<void>;
  private closed = false;

  private constructor(private readonly options: FileWatchOptions) {
    this.work = this.open();
  }

  static async start(options: FileWatchOptions): Promise<FileWatch> {
    const files = new FileWatch(options);
    await files.work;
    return files;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.work;
    await this.stop();
  }

  private async stop(): Promise<void> {
    await Promise.all(this.watchers.map((watcher) => watcher.close()));
  }

  private async open(): Promise<void> {
    this.watchers = this.options.paths.map((root) => {
      const skipped = this.options.skipped.filter((path) => !stepsTo(path, root)?.length);
      const counts = (path: string) =>
        stepsTo(root, path)?.every((step) => !SKIPPED.test(step)) && !skipped.some((each) => stepsTo(each, path));
      const ignored = (path: string) => !stepsTo(path, root) && !counts(path);
      return watch(anchorOf(root), { ignored, ignoreInitial: true, ignorePermissionErrors: true, atomic: false })
        .on('all', (event, path) => !event.endsWith('Dir') && this.note(path))
        .on('error', (error) => this.options.onProblem(`Some files are not watched: ${messageOf(error)}`));
    });
    await Promise.all(this.watchers.map((watcher) => new Promise<void>((ready) => watcher.once('ready', ready))));
  }

  private note(path: string): void {
    this.changed.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.work = this.work.then(() => this.settle());
    }, QUIET_MS);
  }

  private async settle(): Promise<void> {
    const noted = [...this.changed];
    this.changed.clear();
    const files: string[] = [];
    for (const path of noted) if (!(await isRecording(path))) files.push(path);
    if (this.closed || files.length === 0) return;
    // The system watches a folder, not its name, and goes deaf when a build replaces it. Whatever is
    // written while the watchers are renewed is there before the restart.
    await this.stop();
    await this.open();
    // A build that has deleted its output will write it again.
    const present = this.options.paths.filter(existsSync);
    const counted = files.filter((file) => present.some((root) => stepsTo(root, file)));
    if (!this.closed && counted.length > 0) this.options.onChange(counted);
  }
}
