import { type Finding, Findings } from '@wirebench/rules';
import { Folds, type WireEvent } from '@wirebench/wire';

export function findingsIn(events: WireEvent[]): Finding[] {
  const [folds, findings] = [new Folds(), new Findings()];
  for (const event of events) findings.push(folds.push(event));
  return findings.all;
}
