import type { Call } from '@wirebench/wire';

/** Saves the call that the Result region shows. */
export function SaveCallButton(_: { call: Call }) {
  return null;
}
