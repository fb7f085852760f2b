import type { ListedCall } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { useCommand, useServerId } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { CallFacts, CallStanding, Shortfall } from './CallParts.tsx';
import { SavedEditor } from './SavedEditor.tsx';
import { useSuiteCommand } from './useSuite.ts';

/** The ways to make a failed call pass without changing the server. */
function Settle({ call: { name, verdict } }: { call: ListedCall }) {
  const server = useServerId();
  const [accept, ignore] = [useSuiteCommand(server, 'acceptSavedCall'), useSuiteCommand(server, 'ignoreInSavedCall')];
  if (!verdict?.acceptable) return null;
  return (
    <>
      <div className="row wrap">
        <button type="button" className="button" onClick={() => accept.mutate({ name })}>
          Accept the new result
        </button>
        {verdict.ignorable.map((path) => (
          <button key={path} type="button" className="link clip" onClick={() => ignore.mutate({ name, path })}>
            Ignore <Visible text={path} />
          </button>
        ))}
      </div>
      <Refusal error={accept.error ?? ignore.error} />
    </>
  );
}

function Details({ call }: { call: ListedCall }) {
  const { name } = call;
  const written = useCommand('savedCallText');
  const remove = useSuiteCommand(useServerId(), 'deleteSavedCall');
  const [deleting, setDeleting] = useState(false);
  const edit = useRef<HTMLButtonElement>(null);
  function edited(saved: string) {
    edit.current?.focus();
    written.reset();
    select({ saved });
  }
  return (
    <>
      {written.data === undefined && <CallFacts call={call} expects />}
      <div className="row">
        <button
          type="button"
          ref={edit}
          className="link"
          aria-expanded={written.data !== undefined}
          onClick={() => written.data === undefined && written.mutate({ name })}
        >
          Edit
        </button>
        <button type="button" className="link" onClick={() => setDeleting(true)}>
          Delete
        </button>
      </div>
      {written.data !== undefined && <SavedEditor name={name} before={written.data} onDone={edited} />}
      {deleting && (
        <Confirm
          label="Confirm deleting"
          yes="Yes, delete it"
          onAnswer={(yes) => (
            setDeleting(false),
            yes &&
              void remove.mutateAsync({ name }).then(
                () => select({ saved: undefined }),
                () => {},
              )
          )}
        >
          <p>Delete this call from its file?</p>
        </Confirm>
      )}
      <Refusal error={written.error ?? remove.error} />
    </>
  );
}

export function SavedRow({ call, running, onRun }: { call: ListedCall; running?: string; onRun: () => void }) {
  const { name, subject, method } = call;
  const open = useSelection(({ saved }) => saved === name);
  const server = useServerId();
  return (
    <li ref={open ? bringIntoView : undefined} className="stack" aria-label={name}>
      <div className="row">
        <button
          type="button"
          className="saved-name clip"
          aria-expanded={open}
          onClick={() => select({ saved: open ? undefined : name })}
        >
          <Visible text={name} />
        </button>
        <span className="mono muted clip">{subject !== name && <Visible text={subject ?? method ?? ''} />}</span>
        <CallStanding server={server} call={call} running={running} />
        <button type="button" className="button" onClick={onRun}>
          Run
        </button>
      </div>
      {open && <Details call={call} />}
      <Shortfall call={call} was="Expected" />
      <Settle call={call} />
    </li>
  );
}
