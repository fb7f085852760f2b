import { type DiagnosisStep, LEGACY_REVISIONS, type Remedy, type ServerSpec } from '@wirebench/wire';

export interface Cure extends Remedy {
  /** The server to open in place of the one that failed. */
  change?: (spec: ServerSpec, value: string) => ServerSpec;
  /** The failed server stays open, because its process serves the new one. */
  beside?: true;
}

/** What is known of one failure, before it is masked. */
export interface Advice<Step extends string = string> {
  failed: Step;
  evidence?: string;
  fix: string;
  cures?: Cure[];
}

/** Each step with what is known of it, or `null` for one that is not needed. */
export const stepsUpTo = (failed: string, steps: Record<string, string | null | undefined>): DiagnosisStep[] =>
  Object.entries(steps).map(([name, detail], index, all) => {
    const order = index - all.findIndex(([each]) => each === failed);
    if (order === 0) return { name, state: 'failed' };
    if (order > 0) return { name, state: 'not reached' };
    return detail === null ? { name, state: 'skipped' } : { name, state: 'passed', detail };
  });

export const MODERN_ERROR: Advice<'era'> = {
  failed: 'era',
  fix: 'Only a modern server gives this error, so no host falls back to initialize. Declare the capability that it names, or check that no proxy changes the Mcp-* headers.',
  cures: [
    {
      label: `Try ${LEGACY_REVISIONS[0]}`,
      flags: `--protocol ${LEGACY_REVISIONS[0]}`,
      change: (spec) => ({ ...spec, protocol: LEGACY_REVISIONS[0] }),
    },
  ],
};

export function revisionAdvice({ protocol }: ServerSpec): Advice<'era'> {
  if (protocol === undefined)
    return { failed: 'era', fix: 'Update the server to one of these revisions, or Wirebench to one of the server’s.' };
  const change = (spec: ServerSpec) => ({ ...spec, protocol: undefined });
  return {
    failed: 'era',
    fix: 'Let Wirebench detect the revision.',
    cures: [{ label: 'Detect the revision', flags: '--protocol auto', change }],
  };
}

const PATIENT_MS = 600_000;

export const waitLonger = (label: string): Cure => ({
  label,
  flags: `--timeout ${PATIENT_MS / 1000}`,
  change: (spec) => ({ ...spec, startupMs: PATIENT_MS }),
});

export const GARBLED: Advice<'era'> = {
  failed: 'era',
  fix: 'A reply must be strict JSON with its request’s id, and on stdio one whole line. The findings, in the page or from wirebench check, name the fault.',
};

export const REFUSED_OPENING: Advice<'era'> = {
  failed: 'era',
  fix: 'The server speaks JSON-RPC but refused to begin. Its answers are in the traffic; its own log may say why.',
  cures: [{ label: 'Pin a revision', flags: '--protocol REVISION', edit: 'protocol' }],
};
