import type { Child } from '@wirebench/wire';
import { Folded } from '../ui/Folded.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';

/** Fields that the protocol defines and that seldom matter to a reader. Any other is a surprise, and starts open. */
const ROUTINE = new Set<Child['key']>(['_meta', 'resultType', 'ttlMs', 'cacheScope', 'icons']);
const LONGEST_SUMMARY = 200;

/** The members that no view has shown, as JSON. */
export function OtherFields({ text, members, owner = '' }: { text: string; members: Child[]; owner?: string }) {
  if (members.length === 0) return null;
  const names = members.map(({ key }) => owner + key).join(', ');
  return (
    <Folded
      summary={<Visible text={names.slice(0, LONGEST_SUMMARY)} />}
      open={members.some(({ key }) => !ROUTINE.has(key))}
    >
      <JsonView text={`{${members.map(({ from, end }) => text.slice(from, end)).join(',')}}`} label="Other fields" />
    </Folded>
  );
}
