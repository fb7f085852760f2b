import { BREAKPOINT_ACTIONS, type Breakpoint, LONGEST_DELAY_MS, parseFilter } from '@wirebench/wire';
import { useId, useRef, useState } from 'react';
import { FilterBox } from '../traffic/QueryBox.tsx';

const ACTIONS = { hold: 'Hold', delay: 'Delay', drop: 'Drop', error: 'Answer with an error' };

export function NewBreakpoint({ onAdd }: { onAdd: (breakpoint: Breakpoint) => void }) {
  const [filter, setFilter] = useState('method:tools/call');
  const [on, setOn] = useState<Breakpoint['on']>('request');
  const [action, setAction] = useState<Breakpoint['action']>('hold');
  const delay = useRef<HTMLInputElement>(null);
  const mistakeId = useId();
  const { mistake } = parseFilter(filter);
  return (
    <form
      className="stack tap-new"
      aria-label="New breakpoint"
      onSubmit={(event) => {
        event.preventDefault();
        if (!mistake) onAdd({ filter, on, action, ms: delay.current?.valueAsNumber });
      }}
    >
      <div className="row wrap">
        <select
          className="input"
          aria-label="What to do"
          value={action}
          onChange={({ target }) => setAction(target.value as Breakpoint['action'])}
        >
          {BREAKPOINT_ACTIONS.map((each) => (
            <option key={each} value={each}>
              {ACTIONS[each]}
            </option>
          ))}
        </select>
        <select
          className="input"
          aria-label="Which frames"
          value={on}
          onChange={({ target }) => setOn(target.value as Breakpoint['on'])}
        >
          <option value="request">requests and notifications</option>
          <option value="response">responses</option>
        </select>
        {action === 'delay' && (
          <label className="row">
            by
            <input
              ref={delay}
              className="input"
              type="number"
              aria-label="Delay in ms"
              required
              min={0}
              max={LONGEST_DELAY_MS}
              defaultValue={2000}
            />
            ms
          </label>
        )}
      </div>
      <div className="row">
        <FilterBox
          label="Breakpoint query"
          placeholder="all of them, or those that match a query"
          filter={filter}
          onChange={setFilter}
          mistakeId={mistakeId}
        />
        <button type="submit" className="button primary" disabled={mistake !== undefined}>
          Add
        </button>
      </div>
      {mistake && (
        <p role="status" id={mistakeId} className="bad small">
          {mistake}
        </p>
      )}
    </form>
  );
}
