// The questions that a page can ask of one recording's findings. Every answer is plain data.
import {
  addTo,
  asString,
  type EventMarks,
  eventsOfRow,
  type FindingsState,
  type FindingViews,
  type Folds,
  type HostCell,
  type HostTable,
  hostWord,
  type ListKind,
  MARKS,
  type Mark,
  parseJson,
  perList,
  placeOf,
  type Row,
  type RuleFindings,
  type ShownFinding,
  roundsOf,
} from '@wirebench/wire';
import { type Finding, type Findings, worstOf } from '../findings.ts';
import { HOST_NAMES, HOSTS, hostCells } from '../hosts/index.ts';

const FIRST_FEW = 3;
/** Of the findings on one row, call or item. */
const MOST_AT_ONCE = 50;

const gravestFirst = <T extends { severity: Mark }>(all: readonly T[]): T[] =>
  MARKS.flatMap((severity) => all.filter((each) => each.severity === severity));

/** Findings by rule: the gravest rules first, and otherwise in the order first seen. */
export function byRule<T extends Pick<Finding, 'rule' | 'severity'>>(all: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const each of gravestFirst(all)) addTo(groups, each.rule, each);
  return [...groups.values()];
}

/** The server's findings, and then the client's. */
const bySideAndRule = (all: Finding[]) =>
  (['server', 'client'] as const).flatMap((side) => byRule(all.filter((each) => each.side === side)));

export function countsOf(all: readonly Pick<Finding, 'severity'>[]): FindingsState['counts'] {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of all) counts[severity]++;
  return counts;
}

const refuses = (cell: HostCell | undefined) => hostWord(cell ?? []) === 'refused';

export function hostTable({ catalog }: Folds, count = Infinity): HostTable {
  const server = asString(catalog.identity?.info.name) ?? '';
  const rows = catalog.listings.tools.items.map(({ key }) => {
    const cells = hostCells(parseJson(catalog.definition('tools', key)), server);
    return { key, cells, refusals: cells.filter(refuses).length };
  });
  return {
    hosts: HOST_NAMES.map((name) => HOSTS[name].title),
    refused: HOST_NAMES.map((_, index) => rows.filter(({ cells }) => refuses(cells[index])).length),
    rows: rows
      .toSorted((one, other) => other.refusals - one.refusals)
      .slice(0, count)
      .map(({ key, cells }) => ({ key, cells })),
    total: rows.length,
  };
}

/** `muted` is read at each query, so a change to it shows at once. */
export function createFindingViews(folds: Folds, findings: Findings, muted: ReadonlySet<string>) {
  const { rows, calls, catalog } = folds;
  const heard = (all: readonly Finding[]) => all.filter(({ rule }) => !muted.has(rule));

  function shown({ last: _, conn, ...finding }: Finding): ShownFinding {
    return conn < catalog.listedOn ? { ...finding, earlier: true } : finding;
  }

  /** Each finding once, pointing at its first place among these rows. */
  function onRows(some: (Row | undefined)[]): Finding[] {
    const seqs = some.flatMap((row) => (row ? eventsOfRow(rows, row) : []));
    const found = seqs.flatMap((seq) => findings.at(seq).map((finding) => ({ ...finding, seq })));
    return [...new Map(found.toReversed().map((finding) => [finding.id, finding])).values()].toReversed();
  }

  function onCall(seq: number): Finding[] {
    const call = calls.byRequest.get(seq);
    if (!call) return [];
    const requests = [
      call.seq,
      ...roundsOf(calls, call).flatMap(({ request, asked }) => [request, asked]),
      call.request,
    ];
    return onRows([...new Set(requests)].map((each) => rows.find(each)));
  }

  const onItem = (kind: ListKind, key: string) => heard(findings.onItem(kind, key));

  const views: FindingViews = {
    findings: ({ shown: wanted }) =>
      bySideAndRule(heard(findings.all)).map((group): RuleFindings => {
        const [{ rule, severity }] = group;
        const first = group
          .toSorted((one, other) => other.conn - one.conn)
          .slice(0, wanted?.[rule] ?? FIRST_FEW)
          .map(shown);
        return { rule, severity, total: group.length, first };
      }),

    findingsOn({ row, call, item }) {
      const found = item ? onItem(item.kind, item.key) : call ? onCall(call) : onRows([rows.find(row ?? 0)]);
      return gravestFirst(heard(found)).slice(0, MOST_AT_ONCE).map(shown);
    },

    itemMarks: () =>
      perList((kind) =>
        catalog.listings[kind].items.flatMap(({ key }): [string, Mark][] => {
          const mark = worstOf(onItem(kind, key));
          return mark ? [[key, mark]] : [];
        }),
      ),

    rowOf({ seq }) {
      // An event is shown by an earlier row, except that an HTTP request comes just before the frame that it carries.
      for (let index = placeOf(rows.inOrder, seq); index >= 0; index--) {
        const row = rows.inOrder[index];
        if (row && eventsOfRow(rows, row).includes(seq)) return row.seq;
      }
      return rows.inOrder[placeOf(rows.inOrder, seq) - 1]?.seq ?? null;
    },

    skill: ({ uri }) => findings.skills.view(uri, catalog.listedOn),

    hostTable: ({ count }) => hostTable(folds, count),
  };

  const markOf: EventMarks['of'] = (seq) => (findings.has(seq) ? worstOf(heard(findings.at(seq))) : undefined);
  return { views, markOf, counts: () => countsOf(heard(findings.all)) };
}
