import {
  callSubject,
  countOf,
  type Difference,
  excerpts,
  formatPath,
  INVALID_PARAMS,
  objectText,
  preview,
} from '@wirebench/wire';
import type { Nearest, Recorded } from './requests.ts';

/** An error of the mock's own, which says so, since the recorded server never sent it. */
export class MockError extends Error {
  constructor(
    readonly code: number,
    message: string,
    /** JSON text. */
    readonly data?: string,
    /** On HTTP in the modern era. */
    readonly status?: number,
  ) {
    super(`Wirebench mock: ${message}`);
  }

  frame(id: string): string {
    const error = objectText([
      ['code', String(this.code)],
      ['message', JSON.stringify(this.message)],
      ['data', this.data],
    ]);
    return `{"jsonrpc":"2.0","id":${id},"error":${error}}`;
  }
}

const SHOWN = 5;

export const titleOf = (request: Omit<Recorded, 'seqs'>): string => preview(callSubject(request));

const shown = (found: Difference[]) =>
  found.slice(0, SHOWN).map(({ path, left, right }) => {
    const { left: recorded, right: given } = excerpts({ left, right });
    return { path: formatPath(path), recorded, given };
  });

function inWords(found: Difference[]): string {
  const places = shown(found).map(
    ({ path, recorded, given }) => `${path} is ${recorded || 'absent'} there and ${given || 'absent'} here`,
  );
  return [...places, ...(found.length > SHOWN ? [`and ${countOf(found.length - SHOWN, 'more difference')}`] : [])].join(
    '; ',
  );
}

const dataOf = ({ method, name, seqs: [seq] }: Recorded, found: Difference[]) =>
  JSON.stringify({ nearest: { seq, method, name, differences: shown(found) } });

export function requestMiss(
  asked: Omit<Recorded, 'seqs'>,
  code: number,
  { recorded, differences }: Nearest,
): MockError {
  return new MockError(
    code,
    `no recorded call matches this ${titleOf(asked)}. The nearest is ${titleOf(recorded)} (event ${recorded.seqs[0]}): ${inWords(differences)}.`,
    dataOf(recorded, differences),
  );
}

export function answerMiss(recorded: Recorded, nearest: Difference[] | undefined): MockError {
  const call = `${titleOf(recorded)} (event ${recorded.seqs[0]})`;
  const message = nearest
    ? `no recorded run has these answers. The nearest is a run of ${call}: ${inWords(nearest)}.`
    : `the recording of ${call} ends at this question, with no answer.`;
  return new MockError(INVALID_PARAMS, message, dataOf(recorded, nearest ?? []));
}
