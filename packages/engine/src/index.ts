export { declaredLists } from './changes.ts';
export { Client, type ClientOptions, DEFAULT_TIMEOUT_MS, STARTUP_MS } from './client.ts';
export type { Outcome, Sent } from './connection.ts';
export { within } from './deadline.ts';
export { VERSION, withMeta } from './eras.ts';
export type { OpenRound } from './inbox.ts';
export { listAll, type Pages } from './listing.ts';
export { Refusal } from './refusal.ts';
export { parseTargetLine } from './target-line.ts';
