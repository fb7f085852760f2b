import type { Change } from './workbench.ts';

// Of a flood, the page hears this often; of anything else, at once.
const FLOOD_EVENTS = 50;
const FLOOD_GAP_MS = 40;
// A reply that comes this soon is shown together with its request, which spares the page a redraw.
const QUICK_REPLY_MS = 12;

interface Untold {
  count: number;
  replies: number;
  sent: boolean;
}

function waitFor({ count, replies, sent }: Untold): number {
  // One reply in a flood is what somebody is waiting for. Many are the flood.
  if (count > FLOOD_EVENTS && replies !== 1) return FLOOD_GAP_MS;
  return sent ? QUICK_REPLY_MS : 0;
}

/** Decides when a page is told the state. Each tab's changes are counted apart, so one's flood holds up no other. */
export class Pace {
  private readonly untold = new Map<Change['tab'], Untold>();
  private unacknowledged = false;
  private due?: { wait: number; timer?: NodeJS.Timeout };

  constructor(private readonly push: () => void) {}

  changed({ tab, sent = false, replied = false }: Change): void {
    const untold = this.untold.get(tab) ?? { count: 0, replies: 0, sent };
    this.untold.set(tab, untold);
    untold.count++;
    if (replied) untold.replies++;
    untold.sent = sent;
    this.offer(waitFor(untold));
  }

  acknowledged(): void {
    this.unacknowledged = false;
    for (const untold of this.untold.values()) this.offer(waitFor(untold));
  }

  private offer(wait: number): void {
    if (this.unacknowledged || (this.due && this.due.wait <= wait)) return;
    clearTimeout(this.due?.timer);
    this.due = { wait };
    if (wait === 0) setImmediate(this.tell);
    else this.due.timer = setTimeout(this.tell, wait);
  }

  private readonly tell = (): void => {
    this.due = undefined;
    this.untold.clear();
    this.unacknowledged = true;
    this.push();
  };
}
