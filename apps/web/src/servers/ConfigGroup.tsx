import { type ConfigListing, describeTarget, type ListedServer } from '@wirebench/wire';
import { type ReactNode, useState } from 'react';
import { holdWords, wordsOf } from '../catalog/search.ts';
import { Visible } from '../viewer/Visible.tsx';
import { ServerRow } from './ServerRow.tsx';

const FIRST = 6;
const MORE = 200;

export const matching = (servers: ListedServer[], query: string, title: string): ListedServer[] =>
  servers.filter(({ name, variant, target }) =>
    holdWords([title, name, variant, target && describeTarget(target)], wordsOf(query)),
  );

interface Props {
  title: string;
  listing: ConfigListing;
  query: string;
  saved?: boolean;
  /** Goes at the end of the heading's line. */
  action?: ReactNode;
  children?: ReactNode;
}

/** The servers of one file. */
export function ConfigGroup({ title, listing, query, saved = false, action, children }: Props) {
  const [shown, setShown] = useState(saved ? 2 * FIRST : FIRST);
  const servers = matching(listing.servers, query, title);
  if (servers.length === 0 && !listing.problem) return null;
  const hidden = servers.length - shown;
  return (
    <div className="config-group" role="group" aria-label={title}>
      <div className="row config-head">
        <h3>{title}</h3>
        <span className="grow clip small muted" title={listing.file}>
          <Visible text={listing.file ?? ''} />
        </span>
        {action}
      </div>
      {children}
      {listing.problem ? (
        <p className="notice warn">
          <Visible text={listing.problem} />{' '}
          {saved && 'The file is left as it is, and nothing is saved until it is mended.'}
        </p>
      ) : (
        <ul>
          {servers.slice(0, shown).map((server) => (
            <ServerRow key={`${server.name} ${server.variant}`} server={server} saved={saved} />
          ))}
        </ul>
      )}
      {hidden > 0 && (
        <button type="button" className="link" onClick={() => setShown(shown + MORE)}>
          Show {Math.min(hidden, MORE)} more
        </button>
      )}
    </div>
  );
}
