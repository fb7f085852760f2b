import './toolbox.css';
import { countOf, formatCount, type ServerState, type Toolbox, withSwitch } from '@wirebench/wire';
import { useStateOf } from '../shell/openServers.ts';
import { ask } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { Check } from '../ui/Check.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { DemoButton } from './DemoButton.tsx';
import { showContext } from './shown.ts';
import { changeSwitches } from './state.ts';
import { ToolList } from './ToolList.tsx';
import type { Offered, Share } from './useToolbox.ts';

const switchTools = (key: string, on: boolean) =>
  void changeSwitches((now) => withSwitch(now, key, on), source.ask('switchTools', { key, on }));

function Absent({ server: { id, connection, signIn } }: { server: ServerState }) {
  if (connection.status === 'connecting' && (signIn?.status ?? 'idle') === 'idle') return <>connecting…</>;
  return (
    <>
      <span className="bad">{connection.status === 'failed' ? connection.brief : 'not connected'}</span>
      <button type="button" className="link" onClick={() => select({ server: id })}>
        See why
      </button>
      <button type="button" className="link" onClick={() => void ask(id, 'restart', {})}>
        Restart
      </button>
    </>
  );
}

function ServerLine({ share: { server, tools, tokens }, offered }: { share: Share; offered: Offered }) {
  const state = useStateOf(server.id, (now) => now);
  const ready = state?.connection.status === 'ready';
  const all = server.tools.length;
  return (
    <li>
      <Check checked={!offered.off.has(server.id)} onChange={(on) => switchTools(server.id, on)}>
        <b className="clip">
          <Visible text={server.label} />
        </b>
      </Check>
      <span className="row small muted">
        {state && !ready ? (
          <Absent server={state} />
        ) : (
          `${tools.length < all ? `${formatCount(tools.length)} of ` : ''}${countOf(all, 'tool')} · ${countOf(tokens, 'token')}`
        )}
      </span>
      <i style={{ width: `${(100 * tokens) / Math.max(1, offered.tokens)}%` }} />
      {server.problem && (
        <p className="small warn">
          <Visible text={server.problem} />
        </p>
      )}
    </li>
  );
}

function Saving({ offered: { progressive, tokens, wholeTokens }, search }: { offered: Offered; search: string }) {
  if (!progressive) return <>Gives the model a search tool in place of the list.</>;
  const saved = wholeTokens - tokens;
  return (
    <>
      <b className={saved > 0 ? 'good' : 'warn'}>
        {saved > 0
          ? `Saves about ${countOf(saved, 'token')} a turn (${Math.floor((100 * saved) / wholeTokens)}%).`
          : `Costs about ${countOf(-saved, 'token')} more than the list.`}
      </b>{' '}
      The model gets <code>{search}</code>, and each tool that it finds.
    </>
  );
}

export function ToolboxPane({ toolbox, offered }: { toolbox: Toolbox; offered: Offered }) {
  const setProgressive = (progressive: boolean) =>
    void changeSwitches((now) => ({ ...now, progressive }), source.ask('configureHost', { progressive }));
  return (
    <section className="pane host-toolbox" aria-label="Toolbox">
      <div className="pane-head">
        <h2>Toolbox</h2>
        <button type="button" className="link push" onClick={() => showContext(undefined, 'JSON')}>
          Show the JSON
        </button>
      </div>
      <div className="host-summary stack">
        <output className="host-total" title="An estimate, at 4 characters a token, with the servers’ instructions">
          <b>{countOf(offered.tools.length, 'tool')}</b> · about <b>{countOf(offered.tokens, 'token')}</b>
        </output>
        <div>
          <h3 className="small muted">One client for each server</h3>
          <ul className="host-servers" aria-label="Connected servers">
            {offered.shares.map((share) => (
              <ServerLine key={share.server.id} share={share} offered={offered} />
            ))}
          </ul>
          {toolbox.servers.length === 0 && <p className="muted">No server is connected.</p>}
          {toolbox.servers.length === 1 && <DemoButton className="link">Add the demo server as a second</DemoButton>}
        </div>
        <div>
          <Check checked={offered.progressive} onChange={setProgressive}>
            <b>Progressive discovery</b>
          </Check>
          <p className="small muted">
            <Saving offered={offered} search={toolbox.search.name} />
          </p>
        </div>
      </div>
      <ToolList toolbox={toolbox} offered={offered} onSwitch={switchTools} />
    </section>
  );
}
