import type { Outcome, Trouble } from '@wirebench/engine';
import { asString, explainErrorCode, indentJson, objectText, textAt } from '@wirebench/wire';
import { diagnosisText } from './diagnosis-text.ts';
import { EXIT } from './exit.ts';
import { complain, indent, printJson, tell } from './terminal.ts';

type Kind = Trouble['kind'] | 'usage' | 'input-needed';

const EXIT_FOR: Record<Kind, number> = {
  usage: EXIT.usage,
  cancelled: EXIT.refused,
  timeout: EXIT.unreachable,
  transport: EXIT.unreachable,
  limit: EXIT.unreachable,
  stopped: EXIT.unreachable,
  'sign-in': EXIT.needsInput,
  'input-needed': EXIT.needsInput,
};

export const exitFor = (kind: Kind): number => EXIT_FOR[kind];

export interface Account extends Omit<Trouble, 'kind'> {
  kind: Kind;
  /** JSON text. */
  questions?: string;
}

/** Ends a command for a reason of Wirebench's own, as opposed to an error that the server sent. */
export class Failed extends Error {
  constructor(readonly account: Account) {
    super(account.message);
  }
}

function accountText({ kind, message, stderr, exit, httpStatus, questions, diagnosis }: Account): string {
  const plain = Object.entries({ kind, message, exit, httpStatus, stderr, diagnosis });
  return objectText([...plain.map(([key, value]) => [key, JSON.stringify(value)] as const), ['questions', questions]]);
}

/** What a failure adds to the JSON output. `from` stands outside `error`, where no server can put it. */
export const failureMembers = (account: Account | undefined): [string, string][] =>
  account ? Object.entries({ error: accountText(account), from: '"wirebench"' }) : [];

export function reportFailure(account: Account, json = false): number {
  complain(account.message);
  if (account.stderr) tell(`The server’s last stderr:\n${indent(account.stderr)}`);
  // One with no fix stands behind a sign-in's checklist, which the message holds.
  if (account.diagnosis?.fix) tell(diagnosisText(account.diagnosis));
  if (json) printJson(objectText(failureMembers(account)));
  return EXIT_FOR[account.kind];
}

/** Reports a request that brought no result, and gives the exit code. */
export function reportNoResult(outcome: Outcome, json = false): number {
  if (outcome.kind === 'failure') return reportFailure(outcome.failure, json);
  const { text, message, httpStatus } = outcome;
  const error = textAt(text, ['error']) ?? '{}';
  const { code, message: said } = message.kind === 'error' ? message.error : {};
  const data = textAt(error, ['data']);
  tell(`The server answered with error ${textAt(error, ['code']) ?? '(no code)'}: ${asString(said) ?? error}`);
  if (!json) tell(indent([explainErrorCode(code), ...(data ? [`data: ${indentJson(data)}`] : [])].join('\n')));
  else printJson(`{"error":${error}}`);
  if (httpStatus !== 401) return EXIT.refused;
  complain('The status was HTTP 401. Pass credentials with --header "Authorization: Bearer …".');
  return EXIT.needsInput;
}
