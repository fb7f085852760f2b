import type { Diagnosis, ServerSpec } from '@wirebench/wire';
import type { Connection } from '../connection.ts';
import type { Trouble } from '../transports/transport.ts';
import type { Cure } from './advice.ts';
import { diagnoseHttp } from './http.ts';
import { diagnoseStdio } from './stdio.ts';

/** Which step of connecting failed, and what to do. `cures` are the remedies with what applies them, unmasked. */
export function diagnose(
  spec: ServerSpec,
  trouble: Trouble,
  connection: Connection,
): { diagnosis: Diagnosis; cures: Cure[] } {
  const { target } = spec;
  const [steps, { evidence, fix, cures = [] }] =
    target.transport === 'http'
      ? diagnoseHttp(spec, target, trouble, connection.network)
      : diagnoseStdio(spec, target, trouble, connection);
  const mask = <Text extends string | undefined>(text: Text) =>
    (text && connection.recorder.masker.url(text).slice(0, 1000)) as Text;
  const diagnosis = {
    steps: steps.map((step) => ({ ...step, detail: mask(step.detail) })),
    evidence: mask(evidence),
    fix: mask(fix),
    remedies: cures.map(({ label, flags, edit, asks }) => ({ label: mask(label), flags: mask(flags), edit, asks })),
  };
  return { diagnosis, cures };
}
