import type { ShownFinding } from '@wirebench/wire';

/** What fails `noFindings`: the server's errors and warnings, and not advice. */
export const faultsAmong = (found: ShownFinding[]): string[] =>
  found
    .filter(({ side, severity }) => side === 'server' && severity !== 'note')
    .map(({ rule, message }) => `It breaks the rule ${rule}: ${message}`);
