import { REVISIONS, type TlsFiles } from '@wirebench/wire';
import type { Draft } from './draft.ts';
import { ChoiceField, Fold, RowsField, TextField } from './Fields.tsx';
import { OAuthFields } from './OAuthFields.tsx';

interface Props {
  draft: Draft;
  /** The field whose fold starts open. */
  at?: string;
  onChange: (draft: Draft) => void;
}

export function DraftFields({ draft, at, onChange }: Props) {
  const bind = <Key extends keyof Draft>(key: Key) => ({
    value: draft[key],
    onChange: (value: Draft[Key]) => onChange({ ...draft, [key]: value }),
  });
  const file = (key: keyof TlsFiles) => ({
    value: draft.tls[key] ?? '',
    onChange: (path: string) => onChange({ ...draft, tls: { ...draft.tls, [key]: path } }),
  });
  const limited = draft.protocol + draft.requestSeconds + draft.startupSeconds !== '';
  return (
    <div className="server-fields">
      <TextField label="Name" {...bind('name')} />
      <ChoiceField<Draft['transport']>
        label="Transport"
        choices={[
          ['stdio', 'stdio: start a command'],
          ['auto', 'HTTP: Streamable, or else HTTP+SSE'],
          ['http', 'Streamable HTTP only'],
          ['sse', 'HTTP+SSE only (deprecated)'],
        ]}
        {...bind('transport')}
      />
      {draft.transport === 'stdio' ? (
        <>
          <TextField label="Command" field="command" hint="the program alone, such as npx" {...bind('command')} />
          <RowsField label="Arguments" noun="argument" {...bind('args')} />
          <TextField label="Working folder" field="cwd" hint="where Wirebench was started" {...bind('cwd')} />
          <RowsField label="Environment" field="env" noun="variable" pairs {...bind('env')} />
        </>
      ) : (
        <>
          <TextField label="URL" field="url" hint="http://localhost:3000/mcp" {...bind('url')} />
          <RowsField label="Headers" field="headers" noun="header" pairs {...bind('headers')} />
          <Fold title="Certificates" open={at === 'tls' || Object.keys(draft.tls).length > 0}>
            <TextField label="CA file" field="tls" hint="a PEM file, trusted beside the usual ones" {...file('ca')} />
            <TextField label="Client certificate" hint="a PEM file" {...file('cert')} />
            <TextField label="Client key" hint="in the certificate’s file" {...file('key')} />
          </Fold>
          <OAuthFields oauth={draft.oauth} open={at === 'oauth'} onChange={bind('oauth').onChange} />
        </>
      )}
      <Fold title="Revision and timeouts" open={at === 'protocol' || at === 'timeouts' || limited}>
        <ChoiceField
          label="Revision"
          field="protocol"
          choices={[['', 'Detect'], ...REVISIONS.map((revision): [string, string] => [revision, revision])]}
          {...bind('protocol')}
        />
        <TextField label="Request timeout" field="timeouts" hint="60 seconds" {...bind('requestSeconds')} />
        <TextField label="Start-up timeout" hint="the request timeout, or 180 seconds" {...bind('startupSeconds')} />
      </Fold>
    </div>
  );
}
