import { useMutation } from '@tanstack/react-query';
import { asObject, type Frame, indentJson, LISTS, ownParams, parseJson, readMessage, subjectOf } from '@wirebench/wire';
import { type ReactNode, useMemo, useState } from 'react';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { ask, useServerId, viewQuery } from '../source/hooks.ts';
import { currentSelection, select } from '../source/selection.ts';
import { queries } from '../source/live.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ExactBox } from './ExactBox.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { showRow } from './showRow.ts';

interface Props {
  /** One that Wirebench sent. */
  frame: Frame;
  editing: boolean;
  setEditing: (editing: boolean) => void;
  /** Shown beside the buttons. */
  children: ReactNode;
}

/** The tool that a frame would call, if the catalog marks it as destructive. */
async function destructiveTool(server: string, text: string, params?: string): Promise<string | undefined> {
  const message = readMessage(text);
  if (!('method' in message) || message.method !== LISTS.tools.use) return undefined;
  const tool = subjectOf(params === undefined ? message.params : asObject(parseJson(params)));
  const { items } = (await queries.fetchQuery(viewQuery(server, 'catalog', {}))).listings.tools;
  return items.some(({ key, name = key, hints }) => name === tool && hints?.includes('destructive')) ? tool : undefined;
}

export function Replay({ frame, editing, setEditing, children }: Props) {
  const server = useServerId();
  const exact = useMemo(() => frame.exact === true || !('method' in readMessage(frame.text)), [frame]);
  const [draft, setDraft] = useState('');

  // Gives the name of a destructive tool in place of sending, unless `confirmed`.
  const replay = useMutation({
    async mutationFn({ edited, confirmed }: { edited?: string; confirmed?: true }) {
      const [text, params] = exact ? [edited ?? frame.text, undefined] : [frame.text, edited];
      const tool = confirmed ? undefined : await destructiveTool(server, text, params);
      if (tool !== undefined) return tool;
      const sent = exact
        ? ask(server, 'sendExact', { text, replays: frame.seq })
        : ask(server, 'replay', { seq: frame.seq, params });
      const seq = await sent;
      showRow(seq);
      // The Result region moves on from an earlier run.
      const { run, item } = currentSelection();
      if (run !== undefined) select({ run: item === undefined ? seq : undefined });
      return undefined;
    },
  });
  const send = (confirmed?: true) => replay.mutate({ edited: editing ? draft : undefined, confirmed });

  function edit(next: boolean) {
    if (next) setDraft(exact ? frame.text : indentJson(ownParams(frame.text)));
    setEditing(next);
    replay.reset();
  }

  return (
    <>
      <div className="detail-facts" hidden={editing}>
        {children}
        <span className="detail-actions">
          <button type="button" className="link" onClick={() => send()}>
            Replay
          </button>
          <button type="button" className="link" onClick={() => edit(true)}>
            Edit and replay
          </button>
        </span>
      </div>
      {replay.data !== undefined && (
        <div className="notice warn row wrap" role="alert">
          <span className="detail-question">
            <code>
              <Visible text={replay.data} />
            </code>{' '}
            is marked destructive.
          </span>
          <button type="button" className="button danger" onClick={() => send(true)}>
            Send it again
          </button>
          <button type="button" className="button" autoFocus onClick={() => replay.reset()}>
            Don’t send
          </button>
        </div>
      )}
      <Refusal error={replay.error} />
      {editing && (
        <div className="traffic-form" onKeyDown={onSendKey(() => send())}>
          <div className="traffic-form-body">
            {frame.masked && <p className="muted small">A mask that you leave in place is sent as its secret.</p>}
            {exact ? (
              <ExactBox value={draft} onChange={setDraft} />
            ) : (
              <JsonEditor label="Params to replay" value={draft} onChange={setDraft} />
            )}
          </div>
          <div className="row">
            <button type="button" className="button primary" onClick={() => send()}>
              Send
            </button>
            <button type="button" className="button" onClick={() => edit(false)}>
              Discard
            </button>
            <span className="muted small clip">{exact ? 'Sent as typed' : 'Sent with a new id'}</span>
          </div>
        </div>
      )}
    </>
  );
}
