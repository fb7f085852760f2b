export const LIMITS = {
  frameBytes: 256 * 2 ** 20,
  jsonDepth: 1000,
  listPages: 10_000,
  silentRounds: 20,
  /** Of the recording inside an HTML export, which a browser must hold in memory. */
  htmlExportBytes: 100e6,
} as const;
