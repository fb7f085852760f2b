import { type Call, FAILURE_WORDS, failureTone } from '@wirebench/wire';
import { useEnded, useRecorded } from '../source/hooks.ts';

const LOOKS = {
  running: ['running', ''],
  waiting: ['waiting for you', 'warn'],
  complete: ['complete', 'good'],
  'tool-error': ['tool error', 'bad'],
  error: ['JSON-RPC error', 'bad'],
  failed: ['failed', 'bad'],
};

const LEFT_OPEN = { running: ['no reply', 'warn'], waiting: ['never answered', 'warn'] };

export function StatusBadge({ call: { status, failure } }: { call: Pick<Call, 'status' | 'failure'> }) {
  const [recorded, ended] = [useRecorded(), useEnded()];
  const looks = { ...LOOKS, ...(recorded && { waiting: ['waiting for an answer', 'warn'] }), ...(ended && LEFT_OPEN) };
  const [text, tone] = failure ? [FAILURE_WORDS[failure.kind], failureTone(failure) ?? ''] : looks[status];
  return <span className={`badge ${tone}`}>{text}</span>;
}
