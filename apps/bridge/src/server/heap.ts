import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/** Once the heap has passed each size in MiB, it may grow by that many percent between collections. */
const GROWTH = [
  { past: 80, percent: 25 },
  { past: 240, percent: 10 },
];

/** Keeps the bridge's memory close to what its rows take. V8's defaults would let it grow to several times that. */
export function keepHeapTight(): void {
  // Under a flood the young generation would grow, and stay so.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Collecting the old one more often costs time, so that waits until there is something to gain.
  const ahead = [...GROWTH];
  const timer = setInterval(() => {
    const [next] = ahead;
    if (!next) return clearInterval(timer);
    if (getHeapStatistics().used_heap_size < next.past * 2 ** 20) return;
    setFlagsFromString(`--heap-growing-percent=${next.percent}`);
    ahead.shift();
  }, 500).unref();
}
