// A short way to write down a requirement of the specification.
import { type Exchange, LIST_KINDS, LISTS } from '@wirebench/wire';
import type { ItemRef, Seen } from '../group.ts';
import { LAST_LEGACY, MODERN, type Rule, type Severity } from '../rule.ts';

type Source = Pick<Rule, 'spec' | 'legacySpec' | 'since' | 'until'>;

export const always = (spec: string, legacySpec?: string): Source => ({ spec, legacySpec });
export const from = (since: string, spec: string, legacySpec?: string): Source => ({ since, spec, legacySpec });
export const modern = (spec: string): Source => ({ ...MODERN, spec });
export const legacy = (spec: string, since?: string): Source => ({ since, until: LAST_LEGACY, spec });

const requirement =
  (severity: Severity) =>
  (side: Rule['side'], source: Source, title: string, fix: string): Omit<Rule, 'id'> => ({
    severity,
    side,
    ...source,
    title,
    fix,
  });

export const must = requirement('error');
export const should = requirement('warning');
export const advice = requirement('note');

/** Whether a reply answers a request that was out of order, and so need not be the usual one. */
export const excused = ({ asked }: Seen): boolean => !asked || asked.faulty || asked.probe !== undefined;

/** Whether a frame came with an HTTP status that says the request never reached the method. */
export const turnedAway = ({ trip }: Seen): boolean => (trip?.response?.status ?? 200) >= 400;

/** The catalog item that a request uses. */
export function itemOf(exchange: Exchange | undefined): ItemRef | undefined {
  const kind = LIST_KINDS.find((each) => LISTS[each].use === exchange?.method);
  return kind && exchange?.name !== undefined ? { kind, key: exchange.name } : undefined;
}
