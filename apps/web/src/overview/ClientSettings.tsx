import {
  CLIENT_FEATURES,
  isObject,
  LOG_LEVELS,
  oneLineJson,
  parseJson,
  type ClientSettings as Settings,
} from '@wirebench/wire';
import { useState } from 'react';
import { useCommand, useServer } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { Check } from '../ui/Check.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Roots } from './Roots.tsx';

const LABELS = {
  form: 'form elicitation',
  url: 'URL elicitation',
  sampling: 'sampling (deprecated)',
  roots: 'roots (deprecated)',
  tasks: 'tasks',
  apps: 'apps',
  skills: 'skills',
};

function Extensions({ declared, onChange }: { declared: string; onChange: (text: string) => void }) {
  const [text, setText] = useState(declared);
  const valid = isObject(parseJson(text));
  const apply = () => valid && onChange(oneLineJson(text));
  return (
    <>
      <dt>Extensions</dt>
      <dd>
        <input
          className="input mono"
          aria-label="Declared extensions"
          aria-invalid={!valid}
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onBlur={apply}
          onKeyDown={(event) => event.key === 'Enter' && apply()}
        />
        <span className={valid ? 'small muted' : 'small bad'}>
          {valid ? 'These are declared, and no more.' : 'Not applied: this must be a JSON object.'}
        </span>
      </dd>
    </>
  );
}

/** What Wirebench tells this server about itself. */
export function ClientSettings({ logs }: { logs: boolean }) {
  const confirmed = useServer((server) => server.settings);
  const legacy = useServer(({ connection }) => connection.status === 'ready' && connection.era === 'legacy');
  const configure = useCommand('configure');
  // A control shows the person's choice at once, until the bridge's own word arrives.
  const [chosen, setChosen] = useState<{ over: Settings; settings: Settings }>();
  // What arrives while a choice is still on its way answers an earlier one.
  if (chosen && configure.isPending && chosen.over !== confirmed) setChosen({ ...chosen, over: confirmed });
  const settings = chosen?.over === confirmed && !configure.error ? chosen.settings : confirmed;
  const change = (part: Partial<Settings>) => {
    setChosen({ over: confirmed, settings: { ...settings, ...part } });
    configure.mutate({ settings: part });
  };
  return (
    <>
      <h3>
        Wirebench as a client{' '}
        <span className="muted small">
          Switch things off to see what a lesser host gets.{legacy && ' A change restarts this legacy server.'}
        </span>
      </h3>
      <dl className="facts">
        <dt>Declares</dt>
        <dd className="row wrap overview-checks">
          {CLIENT_FEATURES.map((feature) => (
            <Check
              key={feature}
              checked={settings.features.includes(feature)}
              onChange={(on) =>
                change({
                  features: CLIENT_FEATURES.filter((each) =>
                    each === feature ? on : settings.features.includes(each),
                  ),
                })
              }
            >
              {LABELS[feature]}
            </Check>
          ))}
          <Check checked={Boolean(settings.extensions)} onChange={(on) => change({ extensions: on ? '{}' : '' })}>
            other extensions
          </Check>
        </dd>
        {settings.extensions && (
          <Extensions declared={settings.extensions} onChange={(extensions) => change({ extensions })} />
        )}
        {settings.features.includes('roots') && (
          <>
            <dt>Roots</dt>
            <dd>
              <Roots roots={settings.roots} onChange={(roots) => change({ roots })} />
            </dd>
          </>
        )}
        {logs && (
          <>
            <dt>Log level</dt>
            <dd className="row">
              <select
                className="input overview-level"
                aria-label="Log level"
                value={settings.logLevel}
                onChange={(event) => change({ logLevel: event.target.value })}
              >
                {!legacy && <option value="">no log</option>}
                {LOG_LEVELS.map((level) => (
                  <option key={level}>{level}</option>
                ))}
              </select>
              <button type="button" className="link" onClick={() => select({ filter: 'method:notifications/message' })}>
                Show the log
              </button>
            </dd>
          </>
        )}
      </dl>
      <Refusal error={configure.error} />
    </>
  );
}
