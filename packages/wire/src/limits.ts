export const LIMITS = {
  frameBytes: 256 * 2 ** 20,
  jsonDepth: 1000,
  listPages: 10_000,
  silentRounds: 20,
} as const;
