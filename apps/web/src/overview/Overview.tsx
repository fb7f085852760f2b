import {
  asArray,
  asObject,
  asString,
  type CatalogView,
  countOf,
  describeTarget,
  formatDuration,
  type Identity,
  itemNoun,
  LIST_KINDS,
  LISTS,
  preview,
} from '@wirebench/wire';
import { WatchButton } from '../compare/WatchButton.tsx';
import { Icon } from '../content/Icon.tsx';
import { Markdown } from '../content/Markdown.tsx';
import { AllFindings } from '../findings/AllFindings.tsx';
import { shownTime } from '../recordings/shownTime.ts';
import { EditServerButton } from '../servers/EditServerButton.tsx';
import { SignInSummary } from '../sign-in/SignInSummary.tsx';
import { useCommand, useRecorded, useServer, useView } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { TaskOverview } from '../tasks/mounts.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ClientSettings } from './ClientSettings.tsx';
import { Cost } from './Cost.tsx';
import { HostFacts } from './HostFacts.tsx';
import { Names } from './Names.tsx';
import { RecordedCalls } from './RecordedCalls.tsx';
import './overview.css';

function cacheHint({ ttlMs, cacheScope }: Pick<Identity, 'ttlMs' | 'cacheScope'>): string {
  const fresh =
    typeof ttlMs !== 'number' ? undefined : ttlMs > 0 ? `fresh for ${formatDuration(ttlMs)}` : 'never fresh';
  return [fresh, asString(cacheScope)].filter(Boolean).join(', ');
}

function Facts({ identity, listings }: CatalogView) {
  const connection = useServer((server) => server.connection);
  const target = useServer((server) => server.target);
  const path = useServer(({ recording }) => recording.path);
  const startedAt = useServer(({ recording }) => recording.startedAt);
  const opened = connection.status === 'ready' || connection.status === 'recorded' ? connection : undefined;
  const sse = opened?.sse ?? (target.transport === 'http' && target.only === 'sse');
  const { extensions, ...capabilities } = identity?.capabilities ?? {};
  const others = asArray(identity?.supportedVersions).flatMap((each) =>
    each === opened?.revision ? [] : (asString(each) ?? []),
  );
  const offers = LIST_KINDS.filter((kind) => listings[kind].items.length > 0).map((kind) =>
    countOf(listings[kind].items.length, itemNoun(kind)).replace(' ', '\u00a0'),
  );
  // A recording may lack a list only because nobody asked for it.
  const noOffers = connection.status === 'recorded' ? 'This recording holds no list of them.' : 'none';
  const hints = [
    { method: 'server/discover', hint: cacheHint(identity ?? {}) },
    ...LIST_KINDS.map((kind) => ({ method: LISTS[kind].method, hint: cacheHint(listings[kind]) })),
  ].filter(({ hint }) => hint);
  return (
    <dl className="facts">
      {opened?.revision && (
        <>
          <dt>Revision</dt>
          <dd>
            <Visible text={opened.revision} />{' '}
            <span className="muted">
              · {opened.era} era{others.length > 0 && ` · also ${others.join(', ')}`}
            </span>
          </dd>
        </>
      )}
      <dt>{target.transport === 'stdio' ? 'stdio' : sse ? 'HTTP+SSE' : 'Streamable HTTP'}</dt>
      <dd className="mono">
        <Visible text={describeTarget(target)} />
      </dd>
      {identity && (
        <>
          <dt>Offers</dt>
          <dd>{offers.join(' · ') || <span className="muted">{noOffers}</span>}</dd>
          <dt>Capabilities</dt>
          <dd>
            <Names of={Object.entries(capabilities)} />
          </dd>
          <dt>Extensions</dt>
          <dd>
            <Names of={Object.entries(asObject(extensions))} />
          </dd>
          <dt>Cache hints</dt>
          <dd>
            {[...new Set(hints.map(({ hint }) => hint))].map((hint) => {
              const methods = hints.flatMap((each) => (each.hint === hint ? each.method : []));
              return (
                <div key={hint} title={methods.join(', ')}>
                  <Visible text={hint} />{' '}
                  <span className="muted">
                    · {methods.length > 2 ? `${methods[0]} and ${methods.length - 1} more` : methods.join(', ')}
                  </span>
                </div>
              );
            })}
            {hints.length === 0 && <span className="muted">none</span>}
          </dd>
        </>
      )}
      {connection.status === 'recorded' && (
        <>
          <dt>Recorded</dt>
          <dd>{shownTime(startedAt)}</dd>
        </>
      )}
      {path && (
        <>
          <dt>Recording</dt>
          <dd className="mono muted">{path}</dd>
        </>
      )}
    </dl>
  );
}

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
  const about = [asString(info.description), asString(info.websiteUrl)].filter(Boolean).join('\n\n');
  return (
    <section className="pane overview" aria-label="Overview">
      <div className="pane-head">
        <Icon icons={info.icons} />
        <h2>
          <Visible text={preview(asString(info.title) ?? name)} />
        </h2>
        <span className="muted">
          <Visible text={preview([asString(info.title) && name, asString(info.version)].filter(Boolean).join(' '))} />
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
        <div className="overview-columns">
          <div className="stack">
            {about && <Markdown text={about} />}
            <Facts {...catalog} />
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
