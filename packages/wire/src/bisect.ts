/** The first index below `count` that passes `test`, or `count`. Once an index passes, all later ones must. */
export function bisect(count: number, test: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
