import { describeTarget, preview } from '@wirebench/wire';
import { useCommand, useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';
import { Stderr } from '../ui/Stderr.tsx';
import { Visible } from '../viewer/Visible.tsx';

const DiagnosisView = deferred(async () => (await import('../diagnosis/DiagnosisView.tsx')).DiagnosisView);

/** What stands between the person and a working connection, with the next step. */
export function ConnectionNotice() {
  const connection = useServer((server) => server.connection);
  const target = useServer((server) => server.target);
  const problem = useServer((server) => server.recording.problem);
  const signingIn = useServer(({ signIn }) => ['needed', 'in-browser'].includes(signIn?.status ?? ''));
  // Its own banner says more, and has the way on.
  const signInFailed = useServer(({ signIn }) => signIn?.status === 'failed');
  const restart = useCommand('restart');
  return (
    <>
      {connection.status === 'connecting' && !signingIn && (
        <output className="notice banner stack slow">
          <p>
            {target.transport === 'stdio' ? 'Waiting for' : 'Connecting to'}{' '}
            <code>
              <Visible text={preview(describeTarget(target))} />
            </code>{' '}
            …
          </p>
          <Stderr text={connection.stderr} />
        </output>
      )}
      {connection.status === 'failed' && !(signInFailed && connection.failure.kind === 'sign-in') && (
        <div className="notice banner stack failed" role="alert">
          <div className="row">
            <p className="grow bad">
              <Visible text={connection.failure.message} />
            </p>
            <button
              type="button"
              className={connection.diagnosis?.remedies.length ? 'button' : 'button primary'}
              onClick={() => restart.mutate({})}
            >
              {target.transport === 'stdio' ? 'Restart' : 'Reconnect'}
            </button>
          </div>
          {connection.diagnosis && <DiagnosisView diagnosis={connection.diagnosis} />}
          {connection.failure.stderr !== connection.diagnosis?.evidence && <Stderr text={connection.failure.stderr} />}
        </div>
      )}
      {connection.status === 'ready' && connection.unreachable && (
        <p className="notice warn banner" role="alert">
          <Visible text={connection.unreachable} /> The next request tries again.
        </p>
      )}
      {problem && (
        <p className="notice warn banner" role="alert">
          <Visible text={problem} />
        </p>
      )}
    </>
  );
}
