import type { Request } from '../request/useRequest.ts';

/** Repeats the request, as a small load test. */
export function RepeatButton(_: { request: Request }) {
  return null;
}
