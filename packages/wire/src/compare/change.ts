import type { Difference } from '../diff.ts';
import type { ListKind } from '../protocol.ts';
import { countOf, formatCount } from '../units.ts';
import { type Bounded, bounded, type ShownDifference, shownDifference } from './shown.ts';

/** One item of a catalog, or one call, that is not the same on both sides. */
export interface Change {
  of: ListKind | 'capabilities' | 'instructions' | 'calls';
  /** What names the item; for a call, its method and what it is about. */
  name?: string;
  change: 'added' | 'removed' | 'changed';
  /** Why it breaks a client; empty if it does not. */
  breaking: string[];
  /** Found anew each time, so that a million of them are never held at once. */
  differences: () => Iterable<Difference>;
  /** For a call: the `seq` of its first request on each side that has it. */
  seq?: { left?: number; right?: number };
}

export interface ShownChange extends Omit<Change, 'differences'> {
  differences: Bounded<ShownDifference>;
}

export interface ShownChanges extends Bounded<ShownChange> {
  breaking: number;
}

export const isBreaking = ({ breaking }: Pick<Change, 'breaking'>): boolean => breaking.length > 0;

/** The first changes, the breaking ones before the others, each with its first differences. */
export function shownChanges(changes: Change[], most = 200): ShownChanges {
  const breaking = changes.filter(isBreaking);
  const shown = bounded([...breaking, ...changes.filter((each) => !isBreaking(each))], most, (change) => ({
    ...change,
    differences: bounded(change.differences(), 20, shownDifference),
  }));
  return { ...shown, breaking: breaking.length };
}

const NOUNS = {
  tools: 'tool',
  resources: 'resource',
  templates: 'template',
  prompts: 'prompt',
  skills: 'skill',
  capabilities: 'capability',
  instructions: 'instructions',
  calls: 'call',
};

/** Such as "tool search_titles". A call's name begins with its method, and needs no noun. */
export const subjectOfChange = ({ of, name }: Pick<Change, 'of' | 'name'>): string =>
  name === undefined ? NOUNS[of] : of === 'calls' ? name : `${NOUNS[of]} ${name}`;

/** Such as "3 changes, 1 breaking". */
export function summaryOfChanges({ first, more, breaking }: ShownChanges): string {
  if (first.length + more === 0) return 'no changes';
  return `${countOf(first.length + more, 'change')}, ${breaking > 0 ? formatCount(breaking) : 'none'} breaking`;
}

/** A call that one side lacks was not added or removed by the server: it was only not made. */
export const verdictOfChange = ({ of, change }: Pick<Change, 'of' | 'change'>): string =>
  of !== 'calls' || change === 'changed' ? change : `only in the ${change === 'removed' ? 'first' : 'second'}`;
