import { useQuery } from '@tanstack/react-query';
import { type ConfigSource, DOLLAR_READINGS, HOSTS, isHost } from '@wirebench/wire';
import { source } from '../source/live.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ConfigGroup } from './ConfigGroup.tsx';
import { LIST_KEY } from './opening.ts';

interface Props {
  config: ConfigSource;
  onConfig: (config: ConfigSource | undefined) => void;
}

/** A config that the person named, dropped or pasted, with the choice of whose it is. */
export function OpenedConfig({ config, onConfig }: Props) {
  const { data, error } = useQuery({
    queryKey: [LIST_KEY, config],
    queryFn: () => source.ask('readConfig', config),
    placeholderData: (last) => last,
    gcTime: 0,
    staleTime: 0,
  });
  if (error || !data) return <Refusal error={error} />;
  const unclear = data.servers.flatMap(({ name, unclear: fields }) => fields.map((field) => `${name} ${field}`.trim()));
  return (
    <div ref={bringIntoView}>
      <ConfigGroup
        title={config.path === undefined ? 'Pasted' : 'Opened'}
        listing={{ ...data, file: data.file ?? config.path }}
        query=""
        action={
          <>
            <select
              className="input small"
              aria-label="Read as"
              value={data.host ?? ''}
              onChange={({ target }) =>
                onConfig({ ...config, format: isHost(target.value) ? target.value : undefined })
              }
            >
              {!data.host && <option value="">Any host</option>}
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
