import { countOf, LIST_KINDS, type ListKind } from '@wirebench/wire';
import { useMemo, useRef, useState } from 'react';
import { useEnded, useServer, useView } from '../source/hooks.ts';
import { OpenSkillButton } from '../skills/OpenSkillButton.tsx';
import { useSelection } from '../source/selection.ts';
import { deferred } from '../ui/deferred.tsx';
import { isTyping, useKey } from '../ui/useKey.ts';
import { useViewport } from '../ui/useViewport.ts';
import { CatalogList, HEADING_HEIGHT, rowHeight } from './CatalogList.tsx';
import { searchItems } from './search.ts';
import { showItem, shownKinds } from './subject.ts';
import './catalog.css';

/** The one thing most worth knowing about the server. */
function OverviewBadge({ incomplete }: { incomplete: boolean }) {
  const { error, warning } = useServer(({ findings }) => findings.counts);
  if (error > 0) return <span className="badge bad">{countOf(error, 'error')}</span>;
  if (incomplete) return <span className="badge warn">list incomplete</span>;
  return warning > 0 && <span className="badge warn">{countOf(warning, 'warning')}</span>;
}

const SavedList = deferred(async () => (await import('../saved/SavedList.tsx')).SavedList);

export function Catalog() {
  const { data: catalog, isFetching } = useView('catalog', {});
  const listings = catalog?.listings;
  const empty = LIST_KINDS.every((kind) => !listings?.[kind].items[0]);
  const start = useView('catalogStart', {}, { enabled: empty }).data;
  const listed = useServer(({ connection }) => connection.status === 'ready' && connection.listed);
  const ended = useEnded();
  const kinds = useServer(shownKinds);
  const onOverview = useSelection(({ kind, pane }) => kind === undefined && pane === undefined);
  const status = useServer(({ connection }) => connection.status);
  // The saved calls wait for the first list, which they would hold up.
  const saves = status !== 'recorded' && (!empty || status === 'failed' || (listed && !isFetching));
  const [query, setQuery] = useState('');
  const [folded, setFolded] = useState<ListKind[]>([]);
  const { ref, element, viewport } = useViewport();
  const box = useRef<HTMLInputElement>(null);
  useKey(
    (event) => event.key === '/' && !isTyping(event),
    () => box.current?.select(),
  );

  const sections = useMemo(() => {
    const found = [];
    let top = 0;
    for (const kind of kinds) {
      const first = empty && isFetching ? start?.[kind] : undefined;
      const all = (first ?? listings?.[kind])?.items ?? [];
      const items = searchItems(all, query);
      const open = !folded.includes(kind);
      const height = rowHeight(all);
      if (items.length === 0) continue;
      found.push({ kind, items, total: first?.total ?? all.length, open, height, top: top + HEADING_HEIGHT });
      top += HEADING_HEIGHT + (open ? items.length * height : 0);
    }
    return found;
  }, [kinds, listings, start, empty, isFetching, query, folded]);
  const problems = kinds.filter((kind) => listings?.[kind].problem).length;

  return (
    <nav className="catalog pane" aria-label="Catalog">
      <input
        ref={box}
        type="search"
        className="input"
        aria-label="Filter"
        placeholder="Filter"
        spellCheck={false}
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          if (viewport.top > 0) element?.scrollTo({ top: 0 });
        }}
        onKeyDown={(event) => {
          const first = sections.find(({ open }) => open);
          if (!first || event.ctrlKey || event.metaKey || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
          event.preventDefault();
          showItem(first.kind, first.items[0]?.key);
          element?.querySelector<HTMLElement>('[role="listbox"]')?.focus();
        }}
      />
      <button
        type="button"
        className="catalog-overview row"
        aria-label="Overview"
        aria-describedby="overview-badge"
        aria-current={onOverview}
        onClick={() => showItem(undefined)}
      >
        Overview
        <span id="overview-badge" className="row push">
          <OverviewBadge incomplete={problems > 0} />
        </span>
      </button>
      <div ref={ref} className="catalog-lists grow">
        {sections.map((section) => (
          <CatalogList
            key={section.kind}
            {...section}
            filtered={query !== ''}
            viewport={viewport}
            scroller={element}
            onToggle={() =>
              setFolded(section.open ? [...folded, section.kind] : folded.filter((kind) => kind !== section.kind))
            }
          />
        ))}
        <OpenSkillButton />
        {sections.length === 0 && query === '' && (status === 'connecting' || status === 'failed') && (
          <p className="muted catalog-empty slow">What the server offers is listed here once it connects.</p>
        )}
        {sections.length === 0 && (query !== '' || (listed && !isFetching) || (ended && listings)) && (
          <p className="muted catalog-empty">
            {query !== ''
              ? 'Nothing matches.'
              : ended
                ? 'This recording lists nothing. Its calls are in the Overview.'
                : 'This server lists nothing. Compose can still send it any method.'}
          </p>
        )}
      </div>
      {saves && <SavedList query={query} />}
    </nav>
  );
}
