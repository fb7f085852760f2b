import { describe, expect, it } from 'vitest';
import { OwnWrites } from './own-writes.ts';

/** How many restarts follow a save of `saved`, if each start is followed by a change to the file that `written` names. */
function restarts(own: OwnWrites, saved: string, written: (nth: number) => string): number {
  let count = 0;
  for (let files = own.others([saved], false); files.length > 0; files = own.others([written(count)], true)) count++;
  return count;
}

describe('a server’s own writes', () => {
  it('stop restarting it, at once when the file is known', () => {
    const own = new OwnWrites();
    expect([restarts(own, 'a.ts', () => 'db'), restarts(own, 'a.ts', () => 'db')]).toEqual([4, 1]);
    expect(own.others(['db', 'a.ts'], true)).toEqual(['a.ts']);
  });

  it('end under a new name each time too, and are not confused with a few quick saves', () => {
    expect(restarts(new OwnWrites(), 'a.ts', (nth) => `log${nth}`)).toBe(21);
    expect(restarts(new OwnWrites(), 'a.ts', () => 'a.ts')).toBe(21);
  });
});
