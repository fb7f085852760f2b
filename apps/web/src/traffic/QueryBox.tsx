import { type Completion, completeFilter, LIST_KINDS, parseFilter } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useView } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { CLIENT_METHODS, OTHER_METHODS } from './methods.ts';
import { SuggestBox } from './SuggestBox.tsx';

const METHODS = [...CLIENT_METHODS.map(({ method }) => method), ...OTHER_METHODS];

const MISTAKE_ID = 'traffic-mistake';

const SYNTAX = (
  <p className="muted small">
    Other words are searched for in payloads. <code>-term</code> leaves out, <code>"a b"</code> keeps together,{' '}
    <code>kind:stderr,stdout</code> takes either.
  </p>
);

interface Props {
  label: string;
  placeholder: string;
  filter: string;
  onChange: (filter: string) => void;
  /** The id of the element that says what is wrong with the filter. */
  mistakeId: string;
}

/** A box for the filter language, with completion. */
export function FilterBox({ label, placeholder, filter, onChange, mistakeId }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const [used, setUsed] = useState(false);
  const { data: catalog } = useView('catalog', {}, { enabled: used });

  const items = catalog && used ? LIST_KINDS.flatMap((kind) => catalog.listings[kind].items) : [];
  const options = completeFilter(filter, caret, { method: METHODS, name: items.map(({ key, name }) => name ?? key) });
  const { mistake } = parseFilter(filter);

  function change(next: Pick<Completion, 'filter' | 'caret'>) {
    onChange(next.filter);
    setCaret(next.caret);
  }
  function pick(completion: Completion) {
    flushSync(() => change(completion));
    input.current?.setSelectionRange(completion.caret, completion.caret);
  }

  return (
    <div className="traffic-query">
      <SuggestBox
        ref={input}
        label={label}
        placeholder={placeholder}
        value={filter}
        aria-invalid={mistake !== undefined}
        aria-describedby={mistake && mistakeId}
        onFocus={() => setUsed(true)}
        onChange={({ target }) => change({ filter: target.value, caret: target.selectionStart ?? 0 })}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0)}
        options={options}
        onPick={pick}
        footer={options[0]?.help && SYNTAX}
      />
    </div>
  );
}

export function QueryBox() {
  return (
    <FilterBox
      label="Traffic query"
      placeholder="method:tools/call status:error took:>500ms"
      filter={useSelection((selection) => selection.filter) ?? ''}
      onChange={(filter) => select({ filter: filter || undefined })}
      mistakeId={MISTAKE_ID}
    />
  );
}

export function QueryMistake() {
  const { mistake } = parseFilter(useSelection((selection) => selection.filter) ?? '');
  if (!mistake) return null;
  return (
    <p role="status" id={MISTAKE_ID} className="traffic-mistake bad small">
      {mistake}
    </p>
  );
}
