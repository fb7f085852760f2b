import type { SkillVerdict } from '@wirebench/wire';

const LOOKS: Record<SkillVerdict['status'], [word: string, className: string]> = {
  verified: ['verified', 'badge good'],
  dynamic: ['no digest', 'badge'],
  unchecked: ['not checked', 'badge warn'],
  unverified: ['unverified', 'badge bad'],
};

export function VerdictBadge({ verdict }: { verdict: SkillVerdict | undefined }) {
  if (!verdict) return null;
  const [word, className] = LOOKS[verdict.status];
  return <span className={className}>{word}</span>;
}
