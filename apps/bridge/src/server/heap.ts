import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP = 80 * 2 ** 20;

/** Keeps the bridge's memory close to what its rows take. V8's defaults would let it grow to several times that. */
export function keepHeapTight(): void {
  // Under a flood the young generation would grow, and stay so.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Collecting the old one more often costs time, so that waits until there is something to gain.
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
    setFlagsFromString('--heap-growing-percent=25');
    clearInterval(timer);
  }, 500).unref();
}
