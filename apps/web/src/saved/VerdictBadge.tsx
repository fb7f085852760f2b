import type { ListedCall } from '@wirebench/wire';

const LOOKS = {
  passed: ['passed', 'good'],
  failed: ['failed', 'bad'],
  error: ['not judged', 'bad'],
  skipped: ['skipped', ''],
};

export function VerdictBadge({ call: { name, verdict, skipped }, running }: { call: ListedCall; running?: string }) {
  const status = skipped === undefined ? verdict?.status : 'skipped';
  const [text, tone] = name === running ? ['running', ''] : status ? LOOKS[status] : [];
  return text && <span className={`badge ${tone}`}>{text}</span>;
}
