import type { ListedCall } from '@wirebench/wire';
import { usePage } from '../ui/Pager.tsx';

const CALLS_A_PAGE = 50;

/** A page of calls: that of the one named `chosen`, or else of the first that did not pass. */
export function useCallsPage(calls: ListedCall[], chosen?: string) {
  const named = calls.findIndex(({ name }) => name === chosen);
  const failed = calls.findIndex(({ verdict }) => verdict?.status === 'failed' || verdict?.status === 'error');
  return usePage(calls, 'calls', { size: CALLS_A_PAGE, sought: named < 0 ? failed : named });
}
