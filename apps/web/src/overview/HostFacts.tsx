import { asObject, countOf, type Declaration } from '@wirebench/wire';
import { useServer, useView } from '../source/hooks.ts';
import { showRow } from '../traffic/showRow.ts';
import { Folded } from '../ui/Folded.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Names } from './Names.tsx';

function Declared({ seq, name, version, revision, capabilities }: Declaration) {
  const { extensions, ...rest } = capabilities ?? {};
  return (
    <dl className="facts">
      <dt>Host</dt>
      <dd>
        <Visible text={[name ?? 'It gave no name', version].filter(Boolean).join(' ')} />{' '}
        <button type="button" className="link" onClick={() => showRow(seq)}>
          Show frame
        </button>
      </dd>
      <dt>Asked for</dt>
      <dd>
        <Visible text={revision ?? 'no revision'} />
      </dd>
      <dt>Capabilities</dt>
      <dd>{capabilities ? <Names of={Object.entries(rest)} /> : 'too many to show here'}</dd>
      <dt>Extensions</dt>
      <dd>
        <Names of={Object.entries(asObject(extensions))} />
      </dd>
    </dl>
  );
}

/** What a tapped host said of itself, and the environment that it gave the server. */
export function HostFacts() {
  const tapped = useServer(({ tap }) => tap !== undefined);
  const { data } = useView('hosts', {}, { enabled: tapped });
  if (!tapped || !data) return null;
  const { declared, variables } = data;
  return (
    <section className="stack" aria-label="What the host declared">
      <h3>What the host declared</h3>
      {declared.length === 0 && <p className="muted">Nothing so far.</p>}
      {declared.map((each) => (
        <Declared key={each.seq} {...each} />
      ))}
      {variables && (
        <Folded summary={`It gave the server ${countOf(variables.length, 'environment variable')}`}>
          <p className="mono muted">
            <Visible text={variables.join(' ')} />
          </p>
        </Folded>
      )}
    </section>
  );
}
