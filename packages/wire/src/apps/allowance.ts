import { formatCount } from '../units.ts';

export const APP_LIMITS = {
  burst: 1000,
  perSecond: 100,
  messages: 50_000,
  characters: 256 * 2 ** 20,
  /** Requests that wait for the server or for the person. */
  waiting: 32,
} as const;

/** How much one run of an app may still say and be told. */
export class Allowance {
  private credit: number = APP_LIMITS.burst;
  private last?: number;
  private messages = 0;
  private characters = 0;

  /** Counts a message at `now`, in milliseconds, and names the limit if it is past one. */
  spend(length: number, now: number): string | undefined {
    const earned = ((now - (this.last ?? now)) / 1000) * APP_LIMITS.perSecond;
    this.credit = Math.min(APP_LIMITS.burst, this.credit + earned) - 1;
    this.last = now;
    this.characters += length;
    if (this.credit < 0)
      return `${APP_LIMITS.perSecond} messages a second, after a burst of ${formatCount(APP_LIMITS.burst)}`;
    if (++this.messages > APP_LIMITS.messages) return `${formatCount(APP_LIMITS.messages)} messages`;
    return this.characters > APP_LIMITS.characters ? '256 MiB of messages' : undefined;
  }
}
