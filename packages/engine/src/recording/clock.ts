/** Milliseconds on a clock that never goes back. */
export const monotonic = (): number => Number(process.hrtime.bigint()) / 1e6;
/** The wall clock's lead on the monotonic one. Recordings share it, so that their events merge in their true order. */
let lead = Date.now() - monotonic();

/** The latest whole millisecond of the wall clock, and the monotonic time at which that was. */
export function anchor(): { wall: number; began: number } {
  const now = monotonic();
  // The machine has slept, or its clock was set.
  if (Math.abs(Date.now() - now - lead) > 100) lead = Date.now() - now;
  const wall = Math.floor(now + lead);
  return { wall, began: wall - lead };
}
