import { asString, LIST_KINDS, LISTS, preview } from '@wirebench/wire';
import { WatchButton } from '../compare/WatchButton.tsx';
import { Icon } from '../content/Icon.tsx';
import { Markdown } from '../content/Markdown.tsx';
import { AllFindings } from '../findings/AllFindings.tsx';
import { EditServerButton } from '../servers/EditServerButton.tsx';
import { SignInSummary } from '../sign-in/SignInSummary.tsx';
import { useCommand, useRecorded, useServer, useView } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { TaskOverview } from '../tasks/mounts.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { ClientSettings } from './ClientSettings.tsx';
import { Cost } from './Cost.tsx';
import { HostFacts } from './HostFacts.tsx';
import { RecordedCalls } from './RecordedCalls.tsx';
import { ServerFacts } from './ServerFacts.tsx';
import './overview.css';

export function Overview() {
  const catalog = useView('catalog', {}).data;
  const name = useServer((server) => server.name);
  const ready = useServer(({ connection }) => connection.status === 'ready');
  const recorded = useRecorded();
  const stdio = useServer(({ target }) => target.transport === 'stdio');
  const [restart, relist] = [useCommand('restart'), useCommand('relist')];
  if (!catalog) return null;
  const { identity, listings } = catalog;
  const info = identity?.info ?? {};
  const subtitle = preview([asString(info.title) && name, asString(info.version)].filter(Boolean).join(' '));
  const about = [asString(info.description), asString(info.websiteUrl)].filter(Boolean).join('\n\n');
  return (
    <section className="pane overview titled" aria-label="Overview">
      <div className="pane-head">
        <Icon icons={info.icons} />
        <h2>
          <Visible text={preview(asString(info.title) ?? name)} />
        </h2>
        <span className="muted grow clip" title={spellOut(subtitle)}>
          <Visible text={subtitle} />
        </span>
        {ready && (
          <span className="row wrap push">
            <EditServerButton />
            <WatchButton />
            <button type="button" className="button" onClick={() => relist.mutate({})}>
              List again
            </button>
            <button type="button" className="button" onClick={() => restart.mutate({})}>
              {stdio ? 'Restart' : 'Reconnect'}
            </button>
          </span>
        )}
        {recorded && !source.offline && (
          <button type="button" className="button push" onClick={() => select({ pane: 'replay' })}>
            Replay…
          </button>
        )}
      </div>
      <div className="pane-body" tabIndex={0}>
        <Refusal error={relist.error ?? restart.error} />
        {LIST_KINDS.map((kind) => {
          const { problem, removed } = listings[kind];
          const gone =
            removed.length > 0 &&
            `No longer in ${LISTS[kind].method}: ${removed.slice(0, 20).join(', ')}${removed.length > 20 ? ' …' : ''}`;
          const text = problem ?? gone;
          return (
            text && (
              <p key={kind} className={problem ? 'notice warn' : 'notice'}>
                <Visible text={text} />
              </p>
            )
          );
        })}
        {recorded && <RecordedCalls />}
        <AllFindings />
        <div className="columns">
          <div className="stack">
            {about && <Markdown text={about} />}
            <ServerFacts {...catalog} />
            {identity?.instructions && (
              <>
                <h3>Instructions</h3>
                <Markdown text={identity.instructions} />
              </>
            )}
          </div>
          <div className="stack">
            <HostFacts />
            <SignInSummary />
            <Cost {...catalog} />
            <TaskOverview />
            {!recorded && <ClientSettings logs={Boolean(identity?.capabilities.logging)} />}
          </div>
        </div>
      </div>
    </section>
  );
}
