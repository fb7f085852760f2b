// Findings, as the page sees them. The rules package makes these views.
import type { Side } from '../events.ts';
import type { JsonPath } from '../json/spans.ts';
import { LISTS, type ListKind } from '../protocol.ts';
import type { SkillViews } from './skills.ts';

/** The severities, gravest first. */
export const MARKS = ['error', 'warning', 'note'] as const;
export type Mark = (typeof MARKS)[number];

export interface ShownFinding {
  id: number;
  rule: string;
  severity: Mark;
  message: string;
  fix: string;
  spec: string;
  /** Whose fault it is. */
  side: Side;
  /** The event to look at, and the place in its JSON. */
  seq: number;
  path?: JsonPath;
  item?: { kind: ListKind; key: string };
  count: number;
  /** It has not been seen since the server was last started or connected. */
  earlier?: true;
}

/** Whether it is about an item's entry in a list, rather than about a use of the item. */
export const inDefinition = ({ item, path }: Pick<ShownFinding, 'item' | 'path'>): boolean =>
  item !== undefined && path?.[1] === LISTS[item.kind].field;

/** Whether its count is worth telling: a fault in a definition is seen again with every listing. */
export const repeats = (finding: Pick<ShownFinding, 'count' | 'item' | 'path'>): boolean =>
  finding.count > 1 && !inDefinition(finding);

/** One rule's findings: how many there are, and the first of them. */
export interface RuleFindings {
  rule: string;
  severity: Mark;
  total: number;
  first: ShownFinding[];
}

export type HostEffect = 'refuses' | 'rewrites' | 'warns';

/** What one host does with one tool; empty if nothing is known against it. */
export type HostCell = {
  effect: HostEffect;
  routine?: true;
  what: string;
  fix: string;
  source: string;
  seen?: string;
}[];

/** A cell in a word. Routine rewrites hold for most tools, and do not count. */
export function hostWord(cell: HostCell): 'refused' | 'rewritten' | 'warning' | 'ok' {
  const has = (wanted: HostEffect) =>
    cell.some(({ effect, routine }) => effect === wanted && (wanted === 'refuses' || !routine));
  if (has('refuses')) return 'refused';
  if (has('rewrites')) return 'rewritten';
  return has('warns') ? 'warning' : 'ok';
}

export interface HostTable {
  hosts: string[];
  /** For each host, how many tools it refuses. */
  refused: number[];
  /** The tools that are refused most come first. */
  rows: { key: string; cells: HostCell[] }[];
  total: number;
}

/** Muted rules are left out of all but the host table. */
export interface FindingViews extends SkillViews {
  /** Every rule with findings, the gravest first. `shown` asks for more of some rules than the first few. */
  findings(query: { shown?: Record<string, number> }): RuleFindings[];
  /** Those of a traffic row (by `rowKey`), of a call, or of a catalog item. */
  findingsOn(query: { row?: number; call?: number; item?: { kind: ListKind; key: string } }): ShownFinding[];
  itemMarks(query: object): Record<ListKind, [key: string, mark: Mark][]>;
  /** The `rowKey` of the row that shows an event. */
  rowOf(query: { seq: number }): number | null;
  hostTable(query: { count: number }): HostTable;
}

/** What the traffic views need to know of findings. */
export interface EventMarks {
  /** The gravest finding on an event. */
  of(seq: number): Mark | undefined;
  /** Changes when an event that was already there may have gained or lost a mark. */
  readonly epoch: number;
}

export interface FindingsState {
  /** How many different findings there are of each severity, without the muted ones. */
  counts: Record<Mark, number>;
  muted: string[];
  /** The latest check: what it is doing, or how it ended. */
  check?: { running: boolean; text: string };
}

export interface FindingCommands {
  /** Lists everything again and makes the probes. With `skills`, it also reads every file of every listed skill. */
  check(input: { server: string; skills?: boolean }): void;
  mute(input: { server: string; rule: string; muted: boolean }): void;
}
