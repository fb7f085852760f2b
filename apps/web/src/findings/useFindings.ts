import type { FindingViews, ShownFinding } from '@wirebench/wire';
import { ask, useServer, useView } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { showRow } from '../traffic/showRow.ts';
import { createStore } from '../ui/store.ts';

const NONE: ShownFinding[] = [];

/** While this is false no view of findings is asked for, so a clean server costs no round trips. */
export const useAnyFindings = (): boolean => useServer(({ versions }) => versions.findings > 0);

/** The findings of a row, a call or an item, the gravest first. */
export const useFindingsOn = (subject: Parameters<FindingViews['findingsOn']>[0]): ShownFinding[] =>
  useView('findingsOn', subject, { enabled: useAnyFindings() }).data ?? NONE;

/** The finding that the person last jumped to, and its row. Each jump is a new object. */
export const jumpedTo = createStore<{ server: string; row: number; finding: ShownFinding } | undefined>(undefined);

/** Selects the finding's row in the traffic, and reveals the place in its frame. */
export async function showFinding(server: string, finding: ShownFinding): Promise<void> {
  const row = await ask(server, 'rowOf', { seq: finding.seq });
  if (row === null) return;
  jumpedTo.set({ server, row, finding });
  select({ filter: undefined, traffic: undefined });
  showRow(row);
}
