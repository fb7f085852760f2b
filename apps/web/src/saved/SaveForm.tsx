import { useQuery } from '@tanstack/react-query';
import { type ChosenExpectations, formatDuration, type SaveDraft } from '@wirebench/wire';
import { type FormEvent, useState } from 'react';
import { ask, useServerId } from '../source/hooks.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Check } from '../ui/Check.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { showSaved } from './SavedList.tsx';
import { useSuiteCommand } from './useSuite.ts';
import { type Picks, ValuePicks } from './ValuePicks.tsx';
import './saved.css';

interface Props {
  call: number;
  onClose: () => void;
}

function Fields({ call, draft, onClose }: Props & { draft: SaveDraft }) {
  const save = useSuiteCommand(useServerId(), 'saveCall');
  const [name, setName] = useState(draft.name);
  const [whole, setWhole] = useState(draft.hasReply);
  const [picks, setPicks] = useState<Picks>(new Map());
  const [isError, setIsError] = useState(draft.isError);
  const [noFindings, setNoFindings] = useState(false);
  const [limit, setLimit] = useState('');

  function submit(event: FormEvent) {
    event.preventDefault();
    const picked = whole ? [] : [...picks];
    const expect: ChosenExpectations = {
      whole,
      equals: picked.flatMap(([path, pattern]) => (pattern === undefined ? path : [])),
      matches: picked.flatMap(([path, pattern]) => (pattern === undefined ? [] : [[path, pattern]])),
      isError: whole ? undefined : isError,
      noFindings,
      withinMs: limit === '' ? undefined : Number(limit),
    };
    save.mutate({ call, name, expect });
  }

  if (save.isSuccess)
    return (
      <p className="row wrap" role="status">
        Saved.
        {save.data.length > 0 && (
          <span>
            What looks like a secret was kept out of the file. It runs here now; later, set{' '}
            <code>{save.data.join(', ')}</code> in Wirebench’s environment.
          </span>
        )}
        <button type="button" className="link" autoFocus onClick={() => showSaved(name.trim())}>
          Show it
        </button>
        <button type="button" className="link push" onClick={onClose}>
          Close
        </button>
      </p>
    );
  return (
    <form className="stack" onSubmit={submit}>
      <label className="row saved-naming">
        {' '}
        Name
        <input
          className="input"
          autoFocus
          required
          pattern=".*\S.*"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <div className="row wrap saved-expect" role="group" aria-label="Expect">
        Expect
        {draft.hasReply && (
          <Check checked={whole} onChange={setWhole} title="Untick this to pick values from it">
            The whole {draft.isError ? 'error' : 'result'}
          </Check>
        )}
        {!whole && (
          <Check checked={isError} onChange={setIsError}>
            An error
          </Check>
        )}
        <Check checked={noFindings} onChange={setNoFindings}>
          No findings
        </Check>
        <label className="row small" title={`This run took ${formatDuration(draft.ms)}`}>
          Within
          <input
            className="input saved-number"
            type="number"
            min={1}
            placeholder="any"
            value={limit}
            onChange={(event) => setLimit(event.target.value)}
          />
          ms
        </label>
      </div>
      {draft.hasReply && whole && (
        <p className="small muted">
          Does part of it change from run to run?{' '}
          <button type="button" className="link" onClick={() => setWhole(false)}>
            Pick values instead
          </button>
        </p>
      )}
      {draft.hasReply && !whole && <ValuePicks draft={draft} picks={picks} onChange={setPicks} />}
      <Refusal error={save.error} />
      <div className="row">
        <button type="submit" className="button primary" disabled={save.isPending}>
          Save call
        </button>
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}

/** Saves a call with its answers, and with what is to be expected of it. */
export function SaveForm({ call, onClose }: Props) {
  const server = useServerId();
  const { data: draft, error } = useQuery({
    queryKey: [server, 'save-draft', call],
    queryFn: () => ask(server, 'saveDraft', { call }),
    gcTime: 0,
  });
  const refused = error ?? (draft?.refused && `This call cannot be saved. ${draft.refused}`);
  if (!draft || refused) return <Refusal error={refused} />;
  return (
    <div
      ref={bringIntoView}
      className="saved-card"
      role="group"
      aria-label="Save this call"
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <Fields call={call} draft={draft} onClose={onClose} />
    </div>
  );
}
