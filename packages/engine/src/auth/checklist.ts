import {
  cutTo,
  SIGN_IN_STEPS,
  type SignInFix,
  type SignInStep,
  type SignInStepName,
  STEP_MARKS,
} from '@wirebench/wire';

const LONGEST_DETAIL = 600;
const NAMES = Object.keys(SIGN_IN_STEPS) as SignInStepName[];

export const advice = (text: string): SignInFix => ({ kind: 'advice', text });

/** Ends a sign-in at the step that is running. Its message is the evidence. */
export class StepFailure extends Error {
  constructor(
    evidence: string,
    readonly fix: SignInFix,
    /** The OAuth error code, if the authorization server gave one. */
    readonly code?: string,
  ) {
    super(evidence);
  }
}

/** The steps of one sign-in. */
export class Checklist {
  steps: SignInStep[] = NAMES.map((name) => ({ name, status: 'pending' }));
  private current: SignInStepName = 'challenge';

  constructor(
    private readonly mask: (text: string) => string,
    private readonly changed: () => void,
  ) {}

  /** Makes this the step that is marked and linked from now on. */
  turnTo(name: SignInStepName): void {
    this.current = name;
  }

  begin(name: SignInStepName, detail?: string): void {
    this.turnTo(name);
    this.mark('running', detail);
  }

  skip(name: SignInStepName, detail: string): void {
    this.turnTo(name);
    this.mark('skipped', detail);
  }

  /** Masked before it is shortened, so that no part of a secret is left at the cut. */
  mark(status: SignInStep['status'], text?: string): void {
    const line = text && this.mask(text).replace(/\s+/g, ' ');
    this.update({ status, detail: line && cutTo(line, LONGEST_DETAIL) });
  }

  link(row: number | undefined): void {
    this.update({ row });
  }

  /** The checklist for a terminal. */
  text(): string {
    const width = Math.max(...NAMES.map((name) => SIGN_IN_STEPS[name].length));
    return this.steps
      .map(({ name, status, detail = '' }) =>
        `  ${STEP_MARKS[status]} ${SIGN_IN_STEPS[name].padEnd(width)}  ${detail}`.trimEnd(),
      )
      .join('\n');
  }

  private update(change: Partial<SignInStep>): void {
    this.steps = this.steps.map((step) => (step.name === this.current ? { ...step, ...change } : step));
    this.changed();
  }
}

/** A fix in the command line's terms. */
export function fixText(fix: SignInFix): string {
  if (fix.kind === 'advice') return fix.text;
  if (fix.kind === 'client')
    return `Register a client at ${fix.issuer} with the redirect URI ${fix.redirectUri}, and pass --client-id (and --client-secret, if it has one).`;
  const old = fix.untried
    ? ' If it is an OAuth server of revision 2025-03-26, --login tries the default endpoints.'
    : '';
  return `It probably takes an API key: pass it with --header "Authorization: Bearer …".${old}`;
}
