export { type AnnouncedTap, announcedTaps, sweepTaps } from './announcement.ts';
export { TapControl } from './control.ts';
export { Revisit } from './revisit.ts';
export { tapSnippet } from './snippet.ts';
export { tapStdio } from './stdio-tap.ts';
export { startsTap } from './tap-command.ts';
export type { TapOptions } from './tap.ts';

/** Loaded on demand, so that a tap on stdio starts without it. */
export const loadHttpTap = () => import('./http/http-tap.ts');
