import { lifetimeText } from '@wirebench/wire';
import { useNow } from '../ui/useNow.ts';

/** What is left of a task's lifetime, counting down. */
export function Lifetime({ expiresAt }: { expiresAt: number }) {
  return lifetimeText(expiresAt - useNow());
}
