import { countsOf, type Finding } from '@wirebench/rules';
import { asString, countOf, type Folds, itemNoun, LIST_KINDS, repeats } from '@wirebench/wire';
import type { Account } from '../cli/failure.ts';
import type { CheckRun } from './runner.ts';

/** What a check came to, for each format to tell. */
export interface CheckReport {
  folds: Folds;
  /** The gravest first, without the muted ones. */
  findings: Finding[];
  muted: number;
  /** Whether a warning fails the check. */
  strict: boolean;
  /** The path of the recording, in which event N is line N + 1. */
  recording: string;
  /** Absent for a recording, and for a server that never connected. */
  run?: CheckRun;
  /** Why the check could not be made, or not to its end. */
  failure?: Account;
}

export const fails = ({ severity }: Finding, strict: boolean): boolean =>
  severity === 'error' || (strict && severity === 'warning');

export const serverName = ({ folds }: CheckReport): string =>
  asString(folds.catalog.identity?.info.name)?.slice(0, 100) || 'the server';

export function tally({ findings, muted }: CheckReport): string {
  const counts = Object.entries(countsOf(findings)).map(([severity, count]) => countOf(count, severity));
  return [...counts, ...(muted > 0 ? [`${muted} muted`] : [])].join(', ');
}

export function coverage({ folds, run }: CheckReport): string {
  const { listings } = folds.catalog;
  const listed = LIST_KINDS.filter((kind) => listings[kind].items.length > 0);
  const counts = listed.map((kind) => countOf(listings[kind].items.length, itemNoun(kind)));
  if (run?.skillFiles !== undefined) counts.push(countOf(run.skillFiles, 'skill file'));
  return [...counts, run ? countOf(run.probes, 'probe') : countOf(folds.seq, 'event')].join(', ');
}

export const repeated = (finding: Finding): string => (repeats(finding) ? `, seen ${finding.count} times` : '');
