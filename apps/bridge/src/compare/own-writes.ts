const MOST_FOR_A_FILE = 3;
const MOST_IN_A_ROW = 20;

/**
 * Tells a person's saves from files that the server writes as it starts, which would restart it without end.
 * Quick saves look much the same, so the files that began a row of restarts are given far longer.
 */
export class OwnWrites {
  readonly files = new Set<string>();
  private began = new Set<string>();
  private readonly counts = new Map<string, number>();
  private inARow = 0;

  /** The changes that call for a restart. `busy` is whether they came while the server started, or just after. */
  others(changed: string[], busy: boolean): string[] {
    if (!busy || this.began.size === 0) {
      this.began = new Set(changed);
      this.counts.clear();
      this.inARow = 0;
      return changed;
    }
    const endless = ++this.inARow > MOST_IN_A_ROW;
    if (endless) this.inARow = 0;
    for (const file of changed) {
      const count = (this.counts.get(file) ?? 0) + 1;
      this.counts.set(file, count);
      if (endless || (count > MOST_FOR_A_FILE && !this.began.has(file))) this.files.add(file);
    }
    return changed.filter((file) => !this.files.has(file));
  }
}
