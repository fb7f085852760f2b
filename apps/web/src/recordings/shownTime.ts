let format: Intl.DateTimeFormat | undefined;

/** In the reader's own zone and manner. A recording's time may be no time at all. */
export function shownTime(time: number): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  return Number.isFinite(time) ? format.format(time) : 'an unknown time';
}
