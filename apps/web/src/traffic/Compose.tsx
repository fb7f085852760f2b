import { useMutation } from '@tanstack/react-query';
import { indentJson } from '@wirebench/wire';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { ask, useServer, useServerId, useView } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { store, useStored } from '../ui/useStored.ts';
import { Visible } from '../viewer/Visible.tsx';
import { ExactBox } from './ExactBox.tsx';
import { CLIENT_METHODS, type KnownMethod } from './methods.ts';
import { SuggestBox } from './SuggestBox.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { showRow } from './showRow.ts';

const MODES = ['Request', 'Notification', 'Exact bytes'] as const;

interface Draft {
  mode: (typeof MODES)[number];
  method: string;
  params: string;
  bytes: string;
}

const BLANK: Draft = { mode: 'Request', method: '', params: '', bytes: '' };

const draftKey = (serverName: string) => `compose.${serverName}`;

/** Puts a request in a server's Compose pane, unsent. */
export const composeRequest = (serverName: string, method: string, params: string): void =>
  store(draftKey(serverName), { ...BLANK, method, params: indentJson(params) } satisfies Draft);

function sendDraft(server: string, { mode, method, params, bytes }: Draft): Promise<number> {
  if (mode === 'Exact bytes') return ask(server, 'sendExact', { text: bytes });
  return ask(server, mode === 'Request' ? 'call' : 'notify', { method, params: params.trim() || undefined });
}

/** How the last frame fared, and the way to it. */
function Outcome({ seq }: { seq: number }) {
  const row = useView('detail', { seq }).data?.row;
  return (
    <>
      <output className={`small clip ${row?.tone ?? 'muted'}`}>
        <Visible text={row?.status ? `Sent · ${row.status}` : 'Sent'} />
      </output>
      <button type="button" className="link" onClick={() => showRow(seq)}>
        Show detail
      </button>
    </>
  );
}

export function Compose() {
  const server = useServerId();
  const era = useServer(({ connection }) => (connection.status === 'ready' ? connection.era : undefined));
  const [draft = BLANK, setDraft] = useStored<Draft>(draftKey(useServer(({ name }) => name)));
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const sending = useMutation({ mutationFn: () => sendDraft(server, draft), onSuccess: (row) => select({ row }) });
  const exact = draft.mode === 'Exact bytes';
  const ready = exact || draft.method !== '';
  const send = () => ready && sending.mutate();

  const options = CLIENT_METHODS.filter(
    (known) =>
      (known.era ?? era) === (era ?? known.era) &&
      known.method.startsWith('notifications/') === (draft.mode === 'Notification') &&
      known.method.includes(draft.method) &&
      known.method !== draft.method,
  ).map((known) => ({ ...known, label: known.method }));

  function pick({ method, params }: KnownMethod) {
    const untouched = draft.params === '' || CLIENT_METHODS.some((known) => indentJson(known.params) === draft.params);
    change({ method, params: untouched ? indentJson(params) : draft.params });
  }

  return (
    <section className="traffic-panel" aria-label="Compose" onKeyDown={onSendKey(send)}>
      <div className="traffic-bar">
        <Tabs label="What to send" names={MODES} selected={draft.mode} onSelect={(mode) => change({ mode })} />
        <span className="grow" />
        <button type="button" className="link" onClick={() => select({ side: undefined })}>
          Close
        </button>
      </div>
      <div className="traffic-form" role="tabpanel" aria-label={draft.mode}>
        {!exact && (
          <SuggestBox
            label="Method"
            placeholder="Any method"
            value={draft.method}
            onChange={({ target }) => change({ method: target.value })}
            options={options}
            onPick={pick}
          />
        )}
        <div className="traffic-form-body">
          {exact ? (
            <ExactBox value={draft.bytes} onChange={(bytes) => change({ bytes })} />
          ) : (
            <JsonEditor label="Params" value={draft.params} onChange={(params) => change({ params })} />
          )}
        </div>
        <Refusal error={sending.error} />
        <div className="row">
          <button type="button" className="button primary" disabled={!ready} onClick={send}>
            Send
          </button>
          {sending.data ? (
            <Outcome seq={sending.data} />
          ) : (
            <span className="muted small clip">
              {exact ? 'Sent as typed, valid or not' : 'Params are JSON, or empty'}
            </span>
          )}
        </div>
      </div>
    </section>
  );
}
