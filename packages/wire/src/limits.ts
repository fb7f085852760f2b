export const LIMITS = {
  frameBytes: 256 * 2 ** 20,
  /** Of a recording's first line. */
  headerBytes: 4 * 2 ** 20,
  jsonDepth: 1000,
  /** Of a frame, apart from its bulk: see `withoutBulk`. */
  jsonValues: 5_000_000,
  listPages: 10_000,
  silentRounds: 20,
  /** How many times its timeout a request may last on signs of life. */
  timeoutsPerRequest: 60,
  /** Of the recording inside an HTML export, which a browser must hold in memory. */
  htmlExportBytes: 100e6,
} as const;

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
