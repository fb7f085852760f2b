import { asObject } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { useCommand, useServer, useView } from '../source/hooks.ts';
import { Check } from '../ui/Check.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { isChord, MOD, useKey } from '../ui/useKey.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { CopyAs } from './CopyAs.tsx';
import type { Request } from './useRequest.ts';
import type { useRun } from './useRun.ts';

const RepeatPanel = deferred(async () => (await import('../saved/RepeatPanel.tsx')).RepeatPanel);

interface Props {
  request: Request;
  runner: ReturnType<typeof useRun>;
  step: boolean;
  onStep: (step: boolean) => void;
}

function Watch({ uri }: { uri: string }) {
  const watched = useServer(({ settings }) => settings.watched);
  const offered = asObject(useView('catalog', {}).data?.identity?.capabilities.resources).subscribe === true;
  const configure = useCommand('configure');
  const on = watched.includes(uri);
  if (!offered) return null;
  return (
    <button
      type="button"
      className="button"
      title="Read it again whenever the server says that it changed"
      onClick={() =>
        configure.mutate({ settings: { watched: on ? watched.filter((each) => each !== uri) : [...watched, uri] } })
      }
    >
      {on ? 'Stop watching' : 'Watch'}
    </button>
  );
}

export function RunBar({ request, runner, step, onStep }: Props) {
  const { gate } = runner;
  const modern = useServer(({ connection }) => connection.status === 'ready' && connection.era === 'modern');
  const { uri } = request;
  const runButton = useRef<HTMLButtonElement>(null);
  const repeatButton = useRef<HTMLButtonElement>(null);
  const [repeating, setRepeating] = useState(false);
  // The notice that held the focus is about to go.
  const leave = (act: () => void) => {
    runButton.current?.focus();
    act();
  };
  useKey((event) => isChord(event, 'Enter'), runner.run);
  return (
    <div className="pane-foot stack">
      <Refusal
        error={runner.tried && request.problem !== undefined ? `Nothing was sent. ${request.problem}` : runner.error}
      />
      {gate?.kind === 'invalid' && (
        <div className="notice warn row" role="alert">
          <p className="grow">
            <Visible text={gate.problems[0] ?? ''} />
            {gate.problems.length > 1 && ` (and ${gate.problems.length - 1} more)`}
          </p>
          <button type="button" className="button" onClick={() => leave(runner.proceed)}>
            Send anyway
          </button>
        </div>
      )}
      {gate?.kind === 'destructive' && (
        <Confirm
          label="Confirm a destructive call"
          yes="Yes, call it"
          onAnswer={(yes) => leave(yes ? runner.proceed : runner.dismiss)}
        >
          <p>
            The server marks this tool as <b className="bad">destructive</b>. Call it with these arguments?
          </p>
          <JsonView label="Arguments to confirm" text={request.args ?? '{}'} />
        </Confirm>
      )}
      {repeating && (
        <RepeatPanel
          request={request}
          destructive={runner.destructive}
          onClose={() => (repeatButton.current?.focus(), setRepeating(false))}
        />
      )}
      <div className="row wrap request-run">
        <button type="button" ref={runButton} className="button primary" onClick={runner.run}>
          Run
        </button>
        <span className="small muted request-keys">{MOD} Enter</span>
        <button
          type="button"
          ref={repeatButton}
          className="button"
          title="Call it many times, and measure"
          aria-expanded={repeating}
          onClick={() => setRepeating(!repeating)}
        >
          Repeat…
        </button>
        <span className="row wrap push">
          {modern && (
            <Check
              checked={step}
              onChange={onStep}
              title="Hold each retry of the call, so that you can edit it before it goes"
            >
              Step
            </Check>
          )}
          {request.task && (
            <Check
              checked={request.task.on}
              onChange={request.task.set}
              title="Get a handle at once, and poll for the result"
            >
              As a task
            </Check>
          )}
          {uri !== undefined && <Watch uri={uri} />}
          <CopyAs method={request.method} params={request.params} />
        </span>
      </div>
    </div>
  );
}
