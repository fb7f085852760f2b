import { skipToken, useQuery } from '@tanstack/react-query';
import { type ConfigListing, type ConfigSource, HOSTS } from '@wirebench/wire';
import { useState } from 'react';
import { source } from '../source/live.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { typedPath } from '../ui/typedPath.ts';
import { ConfigGroup, matching } from './ConfigGroup.tsx';
import { OpenedConfig } from './OpenedConfig.tsx';
import { LIST_KEY, refreshLists } from './opening.ts';
import './servers.css';

const SEARCH_FROM = 8;

interface Props {
  config?: ConfigSource;
  onConfig: (config: ConfigSource | undefined) => void;
}

const titleOf = ({ host }: ConfigListing) => (host && host !== 'wirebench' ? HOSTS[host] : 'Saved');

/** The saved servers, those in hosts' configs, and a way to open any other config. */
export function ServerLists({ config, onConfig }: Props) {
  const [query, setQuery] = useState('');
  const [closed, setClosed] = useState(false);
  // The files are read again whenever the person comes back, perhaps from editing one.
  const { data, error } = useQuery({
    queryKey: [LIST_KEY],
    queryFn: () => source.ask('listServers', {}),
    staleTime: 0,
    gcTime: 0,
  });
  const chosen = config ?? (closed ? undefined : data?.named);
  const opened = useQuery({
    queryKey: [LIST_KEY, chosen],
    queryFn: chosen ? () => source.ask('readConfig', chosen) : skipToken,
    placeholderData: (last) => chosen && last,
    staleTime: 0,
    gcTime: 0,
  });
  if (!data) return <Refusal error={error} />;
  const groups = [data.saved, ...data.found];
  const all = opened.data ? [opened.data, ...groups] : groups;
  const count = all.reduce((sum, { servers }) => sum + servers.length, 0);
  function choose(next: ConfigSource | undefined) {
    setClosed(true);
    setQuery('');
    onConfig(next);
  }
  return (
    <div className="server-lists">
      {(count > SEARCH_FROM || query !== '') && (
        <input
          type="search"
          className="input"
          aria-label="Find a server"
          placeholder={`Find among ${count} servers`}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      {chosen && opened.data && (
        <OpenedConfig
          key={chosen.path ?? chosen.text}
          config={chosen}
          listing={opened.data}
          query={query}
          onConfig={choose}
        />
      )}
      {groups.map((listing) => (
        <ConfigGroup
          key={listing.file}
          title={titleOf(listing)}
          listing={listing}
          query={query}
          saved={listing === data.saved}
        />
      ))}
      {all.every((listing) => matching(listing.servers, query, titleOf(listing)).length === 0) && (
        <p className="muted">
          {count > 0
            ? 'No server matches.'
            : 'Servers that you save appear here, with those in the configs of Claude, Cursor, VS Code and other hosts.'}
        </p>
      )}
      <LineForm
        label="Path of a config file"
        action="Open config"
        placeholder="Path of another config file, or drop the file on this page"
        prose
        required
        onSubmit={(typed) => (choose({ path: typedPath(typed) }), void refreshLists())}
      />
      {opened.error && (
        <div ref={bringIntoView}>
          <Refusal error={opened.error} />
        </div>
      )}
    </div>
  );
}
