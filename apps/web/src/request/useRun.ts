import { useState } from 'react';
import { wantedApp } from '../apps/wanted.ts';
import { schemaProblems } from '../form/validate.ts';
import { located } from '../form/value.ts';
import { useCommand, useServerId } from '../source/hooks.ts';
import { currentSelection, select } from '../source/selection.ts';
import { showLatest } from '../traffic/showRow.ts';
import type { Request } from './useRequest.ts';

/** What stands between Run and the wire. It holds for one set of params: an edit lifts it. */
type Gate = { params: string } & ({ kind: 'invalid'; problems: string[] } | { kind: 'destructive' });

export function useRun({ method, schema, args, params }: Request, destructive: boolean, step: boolean) {
  const server = useServerId();
  const call = useCommand('call');
  const [tried, setTried] = useState(false);
  const [held, setHeld] = useState<Gate>();
  const gate = held?.params === params ? held : undefined;

  function send() {
    setHeld(undefined);
    showLatest();
    if (currentSelection().run !== undefined) select({ run: undefined });
    call.mutate({ method, params, step }, { onSuccess: (seq) => wantedApp.set({ server, call: seq }) });
  }

  /** Goes past the gate in view. */
  function proceed() {
    if (destructive && params !== undefined && gate?.kind !== 'destructive') setHeld({ kind: 'destructive', params });
    else send();
  }

  async function run() {
    const problems = schema === undefined || args === undefined ? [] : await schemaProblems(schema, args);
    setTried(params === undefined || problems.length > 0);
    if (params === undefined || gate?.kind === 'destructive') return;
    if (problems.length > 0)
      setHeld({ kind: 'invalid', params, problems: problems.map(({ path, message }) => located(path, message)) });
    else proceed();
  }

  return {
    run: () => void run(),
    proceed,
    dismiss: () => setHeld(undefined),
    gate,
    tried,
    destructive,
    error: call.error,
  };
}
