import { countOf, formatCount, type Item } from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { searchItems } from '../catalog/search.ts';
import { Visible } from '../viewer/Visible.tsx';

const SHOWN = 40;

interface Props<Choice> {
  noun: string;
  choices: Choice[];
  onChoose: (choice: Choice) => void;
}

/** Picks one of any number of tools, prompts or resources. Enter takes the best match. */
export function Chooser<Choice extends Item>({ noun, choices, onChoose }: Props<Choice>) {
  const [filter, setFilter] = useState('');
  const found = useMemo(() => searchItems(choices, filter), [choices, filter]);
  if (choices.length === 0) return <p className="muted">There are no {noun}s to choose from.</p>;
  return (
    <div className="stack host-chooser">
      <input
        type="search"
        className="input"
        aria-label={`Find ${noun}s`}
        placeholder={`Find among ${countOf(choices.length, noun)}`}
        autoFocus
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && found[0] && (event.preventDefault(), onChoose(found[0]))}
      />
      <ul aria-label={`The ${noun}s`}>
        {found.slice(0, SHOWN).map((choice, index) => (
          <li key={index}>
            <button type="button" className="row" onClick={() => onChoose(choice)}>
              <span className="mono clip">
                <Visible text={choice.key.slice(0, 200)} />
              </span>{' '}
              <span className="small muted clip grow">
                <Visible text={[choice.title, choice.description].filter(Boolean).join(' · ').slice(0, 200)} />
              </span>
            </button>
          </li>
        ))}
        {found.length > SHOWN && (
          <li className="small muted">and {formatCount(found.length - SHOWN)} more: type to narrow</li>
        )}
        {found.length === 0 && <li className="small muted">Nothing matches.</li>}
      </ul>
    </div>
  );
}
