/** Work that can be stopped one piece at a time, or all at once. */
export class Aborts {
  private readonly running = new Set<AbortController>();
  private closed = false;

  run(work: (signal: AbortSignal) => Promise<void>): AbortController {
    const control = new AbortController();
    this.running.add(control);
    if (this.closed) control.abort();
    void work(control.signal).finally(() => this.running.delete(control));
    return control;
  }

  close(): void {
    this.closed = true;
    for (const control of this.running) control.abort();
  }
}
