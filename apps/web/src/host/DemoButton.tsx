import { useMutation } from '@tanstack/react-query';
import { source } from '../source/live.ts';
import { Refusal } from '../ui/Refusal.tsx';

/** Starts the demo server without leaving the host view. */
export function DemoButton({ className, children }: { className: string; children: string }) {
  const add = useMutation({ mutationFn: () => source.ask('add', {}) });
  return (
    <>
      <button type="button" className={className} onClick={() => add.mutate()}>
        {children}
      </button>
      <Refusal error={add.error} />
    </>
  );
}
