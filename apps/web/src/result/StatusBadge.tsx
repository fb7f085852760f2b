import { type Call, FAILURE_WORDS } from '@wirebench/wire';

const LOOKS = {
  running: ['running', ''],
  waiting: ['waiting for you', 'warn'],
  complete: ['complete', 'good'],
  'tool-error': ['tool error', 'warn'],
  error: ['JSON-RPC error', 'bad'],
  failed: ['failed', 'bad'],
};

export function StatusBadge({ call: { status, failure } }: { call: Call }) {
  const [text, tone] = failure
    ? [FAILURE_WORDS[failure.kind], failure.kind === 'cancelled' || failure.kind === 'stopped' ? '' : 'bad']
    : LOOKS[status];
  return <span className={`badge ${tone}`}>{text}</span>;
}
