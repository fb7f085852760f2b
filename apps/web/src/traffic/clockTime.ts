/** Seconds since the recording began, to the millisecond for as long as that fits the column. */
export const clockTime = (t: number): string => (t / 1000).toFixed(t < 1e5 ? 3 : t < 1e6 ? 2 : t < 1e7 ? 1 : 0);
