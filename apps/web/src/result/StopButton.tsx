import type { Call } from '@wirebench/wire';
import { useCommand } from '../source/hooks.ts';

export function StopButton({ call }: { call: Call }) {
  const cancel = useCommand('cancel');
  return (
    <button type="button" className="link push" onClick={() => cancel.mutate({ call: call.seq })}>
      {call.task ? 'Cancel the task' : 'Stop the call'}
    </button>
  );
}
