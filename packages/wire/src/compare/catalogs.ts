// What a server offered at one moment, and what changed by another.
import { differences } from '../diff.ts';
import type { Catalog } from '../folds/catalog.ts';
import { entriesAt, textAt } from '../json/spans.ts';
import { asObject, parseJson } from '../json/values.ts';
import { addTo } from '../maps.ts';
import { declaresList, LIST_KINDS, type ListKind, METHOD_NOT_FOUND, perList } from '../protocol.ts';
import { type EventStore, storedFrame } from '../store.ts';
import { breakingReasons } from './breaking.ts';
import type { Change } from './change.ts';
import type { PathPattern } from './path.ts';

interface Known {
  /** JSON text, by name. */
  items: Map<string, string>;
  /** Why there may be others. Only a whole list shows that something is absent. */
  partial?: string;
}

export type CatalogSnapshot = Record<ListKind | 'capabilities' | 'instructions', Known>;

function knownList(catalog: Catalog, store: EventStore, kind: ListKind): Known {
  const { items, reply, problem } = catalog.listings[kind];
  const known = { items: new Map(items.map(({ key }) => [key, catalog.definition(kind, key) ?? 'null'])) };
  if (reply === undefined && problem === undefined) {
    const declared = LIST_KINDS.filter((each) => declaresList(catalog.identity?.capabilities ?? {}, each));
    // A server that declares no list at all is still asked for tools.
    const offered = declared.length > 0 ? declared.includes(kind) : kind === 'tools' || !catalog.identity;
    return offered ? { ...known, partial: 'did not ask for them' } : known;
  }
  const { result, error } = asObject(parseJson(storedFrame(store, reply)));
  if (asObject(error).code === METHOD_NOT_FOUND) return known;
  if (problem !== undefined) return { ...known, partial: 'failed to list them' };
  return typeof asObject(result).nextCursor === 'string' ? { ...known, partial: 'listed only some' } : known;
}

export function snapshotOf(catalog: Catalog, store: EventStore): CatalogSnapshot {
  const reply = storedFrame(store, catalog.identity?.reply);
  const partial = catalog.identity ? undefined : 'never heard them';
  const instructions = textAt(reply, ['result', 'instructions']);
  return {
    ...perList((kind) => knownList(catalog, store, kind)),
    capabilities: { items: new Map(entriesAt(reply, ['result', 'capabilities'])), partial },
    instructions: {
      items: new Map(catalog.identity?.instructions && instructions ? [['', instructions]] : []),
      partial,
    },
  };
}

const PARTS = [...LIST_KINDS, 'capabilities', 'instructions'] as const;

function changeOf(
  of: keyof CatalogSnapshot,
  key: string,
  [left, right]: (string | undefined)[],
  ignore: readonly PathPattern[],
): Change | undefined {
  const name = of === 'instructions' ? undefined : key;
  const find = () => differences(left, right, ignore, name === undefined ? [of] : [of, name]);
  const found = [...find()];
  if (found.length === 0) return undefined;
  if (left === undefined || right === undefined) {
    const breaking = right === undefined && of !== 'instructions' ? ['It is no longer offered.'] : [];
    const change = left === undefined ? 'added' : 'removed';
    return { of, name, change, breaking, differences: of === 'instructions' ? find : () => [] };
  }
  const withdrawn = found.filter((each) => of === 'capabilities' && each.left !== undefined && each.left !== 'false');
  const breaking = [
    ...withdrawn.flatMap(({ path, right = 'false' }) =>
      right === 'false' ? `It no longer declares ${path.slice(1).join('.')}.` : [],
    ),
    ...(of === 'tools' || of === 'prompts'
      ? breakingReasons(left, right, new Set(found.map(({ path }) => path[2])))
      : []),
  ];
  return { of, name, change: 'changed', breaking, differences: find };
}

export function* catalogChanges(
  before: CatalogSnapshot,
  after: CatalogSnapshot,
  ignore: readonly PathPattern[] = [],
): Generator<Change> {
  for (const of of PARTS) {
    const sides = [before[of], after[of]];
    for (const key of new Set(sides.flatMap(({ items }) => [...items.keys()]))) {
      if (sides.some(({ items, partial }) => partial && !items.has(key))) continue;
      const change = changeOf(
        of,
        key,
        sides.map(({ items }) => items.get(key)),
        ignore,
      );
      if (change) yield change;
    }
  }
}

/** What could not be compared in full, and why. `sides` are the words for the two. */
export function catalogGaps(before: CatalogSnapshot, after: CatalogSnapshot, sides: [string, string]): string[] {
  const gaps = new Map<string, string[]>();
  for (const of of PARTS) {
    const [left, right] = [before[of].partial, after[of].partial];
    const reasons =
      left === right ? [left && `the two ${left}`] : [left && `${sides[0]} ${left}`, right && `${sides[1]} ${right}`];
    const why = reasons.filter(Boolean).join(' and ');
    if (why) addTo(gaps, why, of);
  }
  return Array.from(gaps, ([why, parts]) => `Not compared in full: ${parts.join(', ')}, since ${why}.`);
}
