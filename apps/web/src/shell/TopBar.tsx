import './top-bar.css';
import type { ServerState } from '@wirebench/wire';
import { showCall } from '../catalog/subject.ts';
import { prepareHostView } from '../host/opening.ts';
import { Palette } from '../palette/Palette.tsx';
import { openPresent } from '../present/opening.ts';
import { ask } from '../source/hooks.ts';
import { link, servers, source } from '../source/live.ts';
import { type Screen, select, useSelection } from '../source/selection.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';

function summary({ connection, target, recording, tap, signIn }: ServerState, current: boolean): string {
  if (connection.status === 'connecting' && signIn?.status === 'needed') return 'needs sign-in';
  if (connection.status === 'ready' && connection.unreachable) return 'unreachable';
  if (connection.status === 'ready')
    return current ? `${connection.revision} · ${connection.sse ? 'sse' : target.transport}` : '';
  if (tap) return recording.following ? 'tapping' : 'ended';
  if (connection.status === 'recorded') return recording.following ? 'being recorded' : 'recording';
  return connection.status === 'failed' ? connection.brief : connection.status;
}

const alike = (one: ServerState, other: ServerState) =>
  one.name === other.name && (one.connection.status === 'recorded') === (other.connection.status === 'recorded');

/** `nth` is its place among the tabs that would look alike. */
function ServerTab({ server, current, nth }: { server: ServerState; current: boolean; nth: number }) {
  const { id, name, connection, waiting } = server;
  const linked = link.use((now) => now === 'open');
  const tapping = server.tap !== undefined && server.recording.following === true;
  const status = connection.status === 'ready' && connection.unreachable ? 'connecting' : connection.status;
  return (
    <li className="server-tab" data-current={current}>
      <button type="button" className="row" aria-current={current} onClick={() => select({ server: id })}>
        <span className="dot" data-status={linked ? (tapping ? 'ready' : status) : 'closed'} />
        <span className="clip" title={spellOut(name.slice(0, 200))}>
          <Visible text={name} />
        </span>{' '}
        {nth > 1 && <span>{nth} </span>}
        <span className={status === 'ready' ? 'small muted revision' : 'small muted'}>{summary(server, current)}</span>
      </button>
      {waiting[0] && (
        <button type="button" className="badge warn" onClick={() => waiting[0] && void showCall(id, waiting[0])}>
          {waiting.length} waiting
        </button>
      )}
      {tapping && Boolean(server.tap?.held) && (
        <button type="button" className="badge warn" onClick={() => select({ server: id, pane: 'breakpoints' })}>
          {server.tap?.held} held
        </button>
      )}
      <button
        type="button"
        hidden={source.offline}
        className="close muted"
        aria-label={`Close ${name}`}
        title={`${status === 'recorded' ? 'Close' : 'Stop and close'}; the recording stays on disk`}
        onClick={() => void ask(id, 'remove', {})}
      >
        ×
      </button>
    </li>
  );
}

const LINKS: Partial<Record<Screen, string>> = source.offline
  ? { present: 'Present' }
  : { host: 'Host view', recordings: 'Recordings', present: 'Present' };

function ScreenLink({ screen, label }: { screen: string; label: string }) {
  const current = useSelection(({ server }) => server === screen);
  const prepare = screen === 'host' ? prepareHostView : undefined;
  return (
    <a
      className="server-tab"
      href={`?server=${screen}`}
      data-current={current}
      aria-current={current && 'page'}
      onPointerEnter={prepare}
      onFocus={prepare}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (screen === 'present') void openPresent();
        else select({ server: screen });
      }}
    >
      {label}
    </a>
  );
}

export function TopBar({ current }: { current: string | undefined }) {
  const all = servers.use((now) => now) ?? [];
  const linked = useSelection(({ server = '' }) => server === 'tour' || Object.hasOwn(LINKS, server));
  return (
    <header className="top-bar">
      <h1>Wirebench</h1>
      <nav aria-label="Servers" className="grow">
        <ul>
          {all.map((server, index) => (
            <ServerTab
              key={server.id}
              server={server}
              current={server.id === current}
              nth={all.slice(0, index + 1).filter((each) => alike(each, server)).length}
            />
          ))}
          {(all.length > 0 || linked) && !source.offline && (
            <li className="server-tab" data-current={current === undefined && !linked}>
              <button type="button" className="muted" onClick={() => select({ server: 'new' })}>
                +<span className="add-words"> Add server</span>
              </button>
            </li>
          )}
        </ul>
      </nav>
      <nav aria-label="Screens" className="screen-links">
        {Object.entries(LINKS).map(([screen, label]) => (
          <ScreenLink key={screen} screen={screen} label={label} />
        ))}
      </nav>
      <Palette current={current} />
    </header>
  );
}
