import { describeTarget } from '@wirebench/wire';
import { useCommand, useServer } from '../source/hooks.ts';
import { Stderr } from '../ui/Stderr.tsx';
import { Visible } from '../viewer/Visible.tsx';

/** What stands between the person and a working connection, with the next step. */
export function ConnectionNotice() {
  const connection = useServer((server) => server.connection);
  const target = useServer((server) => server.target);
  const problem = useServer((server) => server.recording.problem);
  const restart = useCommand('restart');
  return (
    <>
      {connection.status === 'connecting' && (
        <output className="notice banner stack slow">
          <p>
            {target.transport === 'stdio' ? 'Waiting for' : 'Connecting to'} <code>{describeTarget(target)}</code> …
          </p>
          <Stderr text={connection.stderr} />
        </output>
      )}
      {connection.status === 'failed' && (
        <div className="notice banner stack failed" role="alert">
          <div className="row">
            <p className="grow bad">
              <Visible text={connection.failure.message} />
            </p>
            <button type="button" className="button primary" onClick={() => restart.mutate({})}>
              {target.transport === 'stdio' ? 'Restart' : 'Reconnect'}
            </button>
          </div>
          <Stderr text={connection.failure.stderr} />
        </div>
      )}
      {problem && (
        <p className="notice warn banner" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
