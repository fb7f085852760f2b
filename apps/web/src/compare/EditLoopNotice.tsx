import { useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const RestartNotice = deferred(async () => (await import('./RestartNotice.tsx')).RestartNotice);

/** What a restart changed, and the offer to run the last call again. */
export function EditLoopNotice() {
  const report = useServer(({ editLoop }) => editLoop?.report);
  const problem = useServer(({ editLoop }) => editLoop?.problem);
  const waits = useServer(({ editLoop, connection }) => connection.status === 'failed' && Boolean(editLoop?.paths[0]));
  return (
    <>
      {waits && <p className="notice banner small muted">The next change to a watched file starts it again.</p>}
      {problem && (
        <p className="notice warn banner" role="alert">
          {problem}
        </p>
      )}
      {report !== undefined && <RestartNotice version={report} />}
    </>
  );
}
