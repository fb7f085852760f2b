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
} from '@wirebench/wire';
import { shownTime } from '../recordings/shownTime.ts';
import { useServer } from '../source/hooks.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Names } from './Names.tsx';

function cacheHint({ ttlMs, cacheScope }: Pick<Identity, 'ttlMs' | 'cacheScope'>): string {
  const fresh =
    typeof ttlMs !== 'number' ? undefined : ttlMs > 0 ? `fresh for ${formatDuration(ttlMs)}` : 'never fresh';
  return [fresh, asString(cacheScope)].filter(Boolean).join(', ');
}

export function ServerFacts({ identity, listings }: CatalogView) {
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
          <dd className="mono muted">
            <Visible text={path} />
          </dd>
        </>
      )}
    </dl>
  );
}
