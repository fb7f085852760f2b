import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that keeps its identity and calls the latest `callback`, so that memoised rows stay as they are. */
export function useStableCallback<Args extends unknown[], Result>(callback: (...args: Args) => Result) {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args: Args) => latest.current(...args), []);
}
