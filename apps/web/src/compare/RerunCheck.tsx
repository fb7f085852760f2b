import { useCommand, useServer } from '../source/hooks.ts';
import { Check } from '../ui/Check.tsx';

export function RerunCheck() {
  const loop = useServer(({ editLoop }) => editLoop);
  const watch = useCommand('watch');
  if (!loop) return null;
  return (
    <Check
      checked={watch.isPending ? watch.variables.rerun : loop.rerun}
      onChange={(rerun) => watch.mutate({ paths: loop.paths, rerun })}
      title="Whatever the call does, it then does after every save"
    >
      Call again after every restart
    </Check>
  );
}
