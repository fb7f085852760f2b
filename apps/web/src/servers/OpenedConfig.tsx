import { type ConfigListing, type ConfigSource, DOLLAR_READINGS, HOSTS, isHost } from '@wirebench/wire';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Visible } from '../viewer/Visible.tsx';
import { ConfigGroup } from './ConfigGroup.tsx';

interface Props {
  config: ConfigSource;
  listing: ConfigListing;
  query: string;
  onConfig: (config: ConfigSource | undefined) => void;
}

/** A config that the person named, dropped or pasted, with the choice of whose it is. */
export function OpenedConfig({ config, listing, query, onConfig }: Props) {
  const unclear = listing.servers.flatMap(({ name, unclear: fields }) =>
    fields.map((field) => `${name} ${field}`.trim()),
  );
  return (
    <div ref={bringIntoView}>
      <ConfigGroup
        title={config.path === undefined ? 'Pasted' : 'Opened'}
        listing={{ ...listing, file: listing.file ?? config.path }}
        query={query}
        action={
          <>
            <select
              className="input small"
              aria-label="Read as"
              value={listing.host ?? ''}
              onChange={({ target }) =>
                onConfig({ ...config, format: isHost(target.value) ? target.value : undefined })
              }
            >
              {!listing.host && <option value="">Any host</option>}
              {Object.entries(HOSTS).map(([host, label]) => (
                <option key={host} value={host}>
                  {label}
                </option>
              ))}
            </select>
            <button type="button" className="link" onClick={() => onConfig(undefined)}>
              Close
            </button>
          </>
        }
      >
        {unclear.length > 0 && (
          <div className="notice warn stack" role="alert">
            <p>
              Hosts differ on the <code>$</code> in <Visible text={unclear.slice(0, 5).join(', ')} />
              {unclear.length > 5 && ' and more'}. Whose config is this?
            </p>
            <p className="row wrap">
              {DOLLAR_READINGS.map(([format, reading]) => (
                <button key={format} type="button" className="button" onClick={() => onConfig({ ...config, format })}>
                  {HOSTS[format]} <span className="small muted">{reading}</span>
                </button>
              ))}
            </p>
          </div>
        )}
      </ConfigGroup>
    </div>
  );
}
