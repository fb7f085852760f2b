import { Fragment } from 'react';
import { MOD } from '../ui/useKey.ts';

const SHORTCUTS = [
  [`${MOD} K`, 'Jump to any server, item or action'],
  [`${MOD} Enter`, 'Run; in a question, answer it; in Compose, send'],
  ['/', 'Search the catalog; Enter opens the first match'],
  ['↑ ↓ Home End', 'Move in the catalog, the traffic or a JSON tree'],
  ['← →', 'Switch tabs; fold and unfold JSON; step in Present'],
  ['N H F', 'In Present: write a note, hide the step, full screen'],
  ['?', 'Show or hide this sheet'],
  ['Esc', 'Close what is open'],
];

export function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <section className="popover stack palette-sheet" aria-label="Keyboard shortcuts">
      <div className="row">
        <h2>
          <b>Keyboard shortcuts</b>
        </h2>
        <button type="button" className="link push" onClick={onClose}>
          Close
        </button>
      </div>
      <dl className="facts">
        {SHORTCUTS.map(([keys, what]) => (
          <Fragment key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{what}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
