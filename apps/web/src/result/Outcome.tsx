import {
  asObject,
  asString,
  type Call,
  endsInState,
  explainErrorCode,
  parseJson,
  spanAt,
  taskMember,
  textAt,
} from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { showItem } from '../catalog/subject.ts';
import { ResultView } from '../content/ResultView.tsx';
import { Flagged } from '../findings/Flagged.tsx';
import { useFindingsOn } from '../findings/useFindings.ts';
import { useCommand, useEnded, useRecorded, useServer } from '../source/hooks.ts';
import { OwnFailure } from '../ui/OwnFailure.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { useFrame } from './useStory.ts';

function Progress({ progress }: Pick<Call, 'progress'>) {
  const { progress: done, total, message } = progress ?? {};
  const signingIn = useServer(({ signIn }) => ['needed', 'working', 'in-browser'].includes(signIn?.status ?? ''));
  const waiting = signingIn ? 'Waiting for the sign-in above. The call then goes on.' : 'Waiting for the server…';
  const known = done !== undefined && total !== undefined && total > 0;
  return (
    <div className={progress ? 'stack' : 'stack slow'}>
      {known && <progress aria-label="Progress" value={done} max={total} />}
      <p className="small muted clip">
        {done === undefined ? waiting : known ? `${done} of ${total}` : `Progress: ${done}`}
        {message && <Visible text={` · ${message}`} />}
      </p>
    </div>
  );
}

/** The path to the result or the error in a call's last frame, which may be its task's state. */
const pathTo = (member: string, { task }: Call, text: string) =>
  endsInState(task) ? [taskMember(text), member] : [member];

function RpcError({ call, text }: { call: Call; text: string }) {
  const error = textAt(text, pathTo('error', call, text)) ?? 'null';
  const { code, message, ...rest } = asObject(parseJson(error));
  return (
    <>
      <div className="result-error stack">
        <p className="small">
          The server returned JSON-RPC error <b className="mono">{textAt(error, ['code'])}</b>
        </p>
        <pre>
          <Visible text={asString(message)?.slice(0, 5000) ?? ''} />
        </pre>
        <p className="small muted">{explainErrorCode(code)}</p>
      </div>
      {(Object.keys(rest).length > 0 || (asString(message)?.length ?? Infinity) > 5000) && (
        <JsonView label="Error" text={error} />
      )}
    </>
  );
}

function Result({ call, text }: { call: Call; text: string }) {
  const path = useMemo(() => pathTo('result', call, text), [call, text]);
  const [raw, setRaw] = useState(false);
  const span = useMemo(() => (raw ? spanAt(text, path) : undefined), [raw, text, path]);
  const read = useCommand('call');
  const recorded = useRecorded();
  function open(uri: string) {
    read.mutate(
      { method: 'resources/read', params: JSON.stringify({ uri }) },
      { onSuccess: () => showItem('resources', uri) },
    );
  }
  const view = raw ? (
    <JsonView label="Result as sent" text={text} span={span} searchable />
  ) : (
    <ResultView
      method={call.task ? 'tools/call' : call.method}
      text={text}
      path={path}
      onOpenResource={recorded ? undefined : open}
    />
  );
  return (
    <>
      <Refusal error={read.error} />
      {call.status === 'tool-error' ? (
        <div className="result-tool-error stack">
          <p className="small bad">
            {' '}
            The tool ran and reported an error (<code>isError</code>). A model would read this and could try again.
          </p>
          {view}
        </div>
      ) : (
        view
      )}
      <p>
        <button type="button" className="link" onClick={() => setRaw(!raw)}>
          {raw ? 'Show it readable' : 'Show it as sent'}
        </button>
      </p>
    </>
  );
}

/** How a call ended, or how far it has got. */
export function Outcome({ call }: { call: Call }) {
  const text = useFrame(call.reply);
  const findings = useFindingsOn({ call: call.seq });
  const ended = useEnded();
  if (call.failure) return <OwnFailure failure={call.failure} />;
  if (call.status === 'running' && ended) return <p className="muted">The recording ends before the server’s reply.</p>;
  if (call.status === 'running' && call.task && !call.progress) return null;
  if (call.status === 'running') return <Progress progress={call.progress} />;
  if (call.reply === undefined) return null;
  if (text === undefined) return <p className="muted slow">Loading the reply…</p>;
  return (
    <Flagged seq={call.reply} text={text} findings={findings}>
      {call.status === 'error' ? <RpcError call={call} text={text} /> : <Result call={call} text={text} />}
    </Flagged>
  );
}
