import { isUnderWay } from '@wirebench/wire';
import { APP_HINTS } from '@wirebench/wire';
import { useEffect } from 'react';
import { AppSlot } from '../apps/AppSlot.tsx';
import { wantedApp } from '../apps/wanted.ts';
import { useItem } from '../catalog/subject.ts';
import { Outcome } from '../result/Outcome.tsx';
import { StatusBadge } from '../result/StatusBadge.tsx';
import { StopButton } from '../result/StopButton.tsx';
import { StoryContext } from '../result/useStory.ts';
import { Rounds } from '../rounds/Rounds.tsx';
import { SignInNotice } from '../sign-in/SignInNotice.tsx';
import { useServerId, useView } from '../source/hooks.ts';
import { TaskPanel } from '../tasks/TaskPanel.tsx';
import '../result/result.css';

/** A call's rounds, questions and result, as in its server's tab. To allow a call starts its app, as to run one does. */
export function CallResult({ request, justAllowed }: { request: number; justAllowed: boolean }) {
  const { data: story } = useView('story', { run: request }, { keep: true });

  const server = useServerId();
  const { item } = useItem(justAllowed ? { kind: 'tools', key: story?.call?.name ?? '' } : undefined);
  const startsApp = item?.hints?.includes(APP_HINTS.shows);
  useEffect(() => {
    if (startsApp) wantedApp.set({ server, call: request });
  }, [startsApp, server, request]);
  if (!story?.call) return null;
  const { call } = story;
  const live = isUnderWay(call);
  return (
    <StoryContext value={story}>
      <div className="result stack">
        <p className="row wrap small muted">
          The host’s client sent <code>{call.method}</code> <StatusBadge call={call} />
          {live && <StopButton call={call} />}
        </p>
        {live && <SignInNotice />}
        {call.task && <TaskPanel call={call} task={call.task} />}
        <Rounds call={call} />
        <AppSlot call={call} />
        <div className="host-outcome stack">
          <Outcome call={call} />
        </div>
      </div>
    </StoryContext>
  );
}
