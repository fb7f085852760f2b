import { select } from '../source/selection.ts';
import { DemoButton } from './DemoButton.tsx';

const CONTROLS = [
  ['Person', 'picks prompts', 'Templates that a server offers, such as slash commands.'],
  ['Application', 'attaches resources', 'Data that the host puts into the context. Here you choose for it.'],
  ['Model', 'proposes tool calls', 'It only asks. The person approves, and the host’s client makes the call.'],
];

/** What stands in an empty conversation. */
export function Welcome({ connected }: { connected: boolean }) {
  return (
    <div className="host-welcome stack">
      <p>
        Here Wirebench is the <b>host</b>: the application between a person, a model and MCP servers. It has one{' '}
        <b>client</b> for each server, and only those clients speak MCP.
      </p>
      <ul className="host-entries">
        {CONTROLS.map(([actor, act, about]) => (
          <li key={actor} className="host-entry" data-actor={actor}>
            <p className="host-actor">
              <b>{actor}</b>
            </p>
            <p>
              {act}
              <span className="small muted">{about}</span>
            </p>
          </li>
        ))}
      </ul>
      {connected ? (
        <p className="muted">Begin as the person: write a message below.</p>
      ) : (
        <div className="row wrap">
          <DemoButton className="button primary">Open the demo server</DemoButton>
          <button type="button" className="button" onClick={() => select({ server: 'new' })}>
            Connect your own
          </button>
          <span className="small muted">Open the demo twice to see names clash.</span>
        </div>
      )}
    </div>
  );
}
