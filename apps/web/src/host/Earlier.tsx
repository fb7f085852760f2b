import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { shownTime } from '../recordings/shownTime.ts';
import { source } from '../source/live.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { shownEarlier } from './shown.ts';
import { useHostCommand } from './state.ts';
import { Transcript } from './Transcript.tsx';

export function EarlierList({ current }: { current: string }) {
  const list = useQuery({
    queryKey: ['host', 'kept', current],
    queryFn: () => source.ask('keptConversations', {}),
    staleTime: 0,
  });
  const [doomed, setDoomed] = useState<string>();
  const remove = useHostCommand('deleteConversation');
  const kept = list.data?.filter(({ id }) => id !== current);
  function answer(conversation: string, yes: boolean) {
    setDoomed(undefined);
    if (yes) remove.mutate({ conversation }, { onSuccess: () => void list.refetch() });
  }
  return (
    <>
      <Refusal error={list.error ?? remove.error} />
      {kept?.length === 0 && (
        <p className="muted">
          None yet. A conversation is kept from its first step, and is listed here once a new one begins.
        </p>
      )}
      <ul className="host-earlier" aria-label="Earlier conversations">
        {kept?.map(({ id, title, startedAt }) => (
          <li key={id} className="stack">
            <div className="row">
              <button type="button" className="clip grow" onClick={() => shownEarlier.set({ id })}>
                <Visible text={title} />
              </button>
              <span className="small muted">{shownTime(startedAt)}</span>
              <button type="button" className="link" onClick={() => setDoomed(id)}>
                Delete
              </button>
            </div>
            {doomed === id && (
              <Confirm label="Delete the conversation" yes="Delete it" onAnswer={(yes) => answer(id, yes)}>
                <p>Delete this conversation for good? The servers’ recordings stay.</p>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function EarlierConversation({ id }: { id: string }) {
  const { data, error } = useQuery({
    queryKey: ['host', 'read', id],
    queryFn: () => source.ask('readConversation', { conversation: id }),
  });
  return (
    <>
      <Refusal error={error} />
      {data && <Transcript conversation={id} entries={data.entries} current={false} editable={false} />}
      {data?.problem && <p className="notice warn">{data.problem}</p>}
    </>
  );
}

export function Continue({ id }: { id: string }) {
  const resume = useHostCommand('continueConversation');
  const goOn = () => resume.mutate({ conversation: id }, { onSuccess: () => shownEarlier.set(undefined) });
  return (
    <div className="host-composer stack">
      <Refusal error={resume.error} />
      <p className="row">
        <span className="grow muted">It goes on with the servers that are open now.</span>
        <button type="button" className="button primary" disabled={resume.isPending} onClick={goOn}>
          Continue it
        </button>
      </p>
    </div>
  );
}
