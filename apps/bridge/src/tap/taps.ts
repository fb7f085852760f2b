import type { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { type AnnouncedTap, announcedTaps, Refusal, sweepTaps, TapControl } from '@wirebench/engine';
import { oncePer } from '@wirebench/wire';
import { RecordedTab } from '../server/recorded-tab.ts';
import type { Tab } from '../server/tab.ts';
import type { Workbench } from '../server/workbench.ts';

const LOOK_MS = 250;
/** A reload is not the page going away. */
const RELOAD_MS = 1000;

interface Followed {
  tap: AnnouncedTap;
  tab: RecordedTab;
  control?: TapControl;
}

function isProbe({ recording }: RecordedTab): boolean {
  const { bySeq } = recording.folds.exchanges;
  return bySeq.size === 1 && [...bySeq.values()][0]?.method === 'server/discover';
}

const follows = ({ recording: { header: later } }: Tab, { recording: { header: earlier } }: Tab): boolean =>
  later.startedAt > earlier.startedAt && isDeepStrictEqual(later.target, earlier.target);

/** Opens a tab for each tap that runs, or has run, while this bridge does, and holds the ways to steer them. */
class Taps {
  /** Taps that have had their tab, or ended before this bridge began. One that is closed does not come back. */
  private readonly seen = new Set<string>();
  private readonly followed = new Map<string, Followed>();
  private readonly own = new WeakSet<object>();
  /** Ended taps that did nothing but ask for the era. Some hosts start a process just for that, and then the real one. */
  private readonly probes = new Set<RecordedTab>();
  private pages = 0;
  private leaving?: NodeJS.Timeout;

  constructor(private readonly workbench: Workbench) {}

  watch(): void {
    sweepTaps();
    for (const { id, running } of announcedTaps()) if (!running) this.seen.add(id);
    const look = () => void this.look().finally(() => setTimeout(look, LOOK_MS).unref());
    look();
  }

  /** With no page, nobody can decide on a held frame, so the taps are told to let go. */
  attend(page: EventEmitter): void {
    this.pages++;
    clearTimeout(this.leaving);
    page.on('close', () => {
      if (--this.pages > 0) return;
      this.leaving = setTimeout(() => this.followed.forEach(({ control }) => control?.close()), RELOAD_MS);
    });
  }

  /** Whether this tab came from a tap of this user's, and not from a file that anyone could have written. */
  isOwn(id: string): boolean {
    return this.own.has(this.workbench.tab(id));
  }

  control(id: string): TapControl {
    const followed = this.followed.get(id);
    if (!followed) throw new Refusal('This tap has ended.');
    const { socket, token } = followed.tap;
    if (socket === undefined || token === undefined) throw new Refusal('This tap could not open its control socket.');
    if (!followed.control || followed.control.closed) followed.control = new TapControl(socket, token);
    return followed.control;
  }

  private async look(): Promise<void> {
    const taps = announcedTaps();
    for (const tap of taps) if (!this.seen.has(tap.id)) await this.open(tap);
    for (const [id, { tap, tab, control }] of this.followed) {
      if (this.workbench.tabs.includes(tab) && taps.some((each) => each.id === tap.id && each.running)) continue;
      this.followed.delete(id);
      control?.close();
      void tab.end().then(() => isProbe(tab) && this.probes.add(tab));
    }
    await this.closeProbes();
  }

  /** A probe's tab makes way for that of the process which followed it. Its recording stays. */
  private async closeProbes(): Promise<void> {
    for (const probe of this.probes) {
      const { tabs } = this.workbench;
      const open = tabs.includes(probe);
      if (open && !tabs.some((tab) => this.own.has(tab) && follows(tab, probe))) continue;
      this.probes.delete(probe);
      if (open) await this.workbench.remove(probe.id);
    }
  }

  private async open(tap: AnnouncedTap): Promise<void> {
    // A tap that cannot write its recording yet may manage to later.
    const tab = await this.workbench.reopen(tap.recording, { follow: true }).catch(() => undefined);
    if (tab || !tap.running) this.seen.add(tap.id);
    if (!(tab instanceof RecordedTab)) return;
    this.own.add(tab);
    this.followed.set(tab.id, { tap, tab });
  }
}

export const tapsOf = oncePer((workbench: Workbench) => new Taps(workbench));
