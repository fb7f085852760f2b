import { useMutation } from '@tanstack/react-query';
import { countOf, type Errand, estimateTokens, type Given, textOfParts } from '@wirebench/wire';
import { useState } from 'react';
import { useIsOpen } from '../shell/openServers.ts';
import { servers } from '../source/live.ts';
import { Folded } from '../ui/Folded.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { TextView } from '../viewer/TextView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Approval } from './Approval.tsx';
import { CallResult } from './CallResult.tsx';
import { showOnWire } from './showOnWire.ts';
import { useHostCommand } from './state.ts';
import { asks } from './waits.ts';
import { WithServer } from './WithServer.tsx';

const SHORT = 160;

function Arguments({ text, label, json }: { text: string; label: string; json: boolean }) {
  return json && text.length > SHORT ? <JsonView label={label} text={text} /> : <TextView label={label} text={text} />;
}

function badgeOf({ state, kind, edited }: Errand, current: boolean): [text: string, tone: string] | undefined {
  if (!current && (state === 'proposed' || state === 'running')) return ['never ended', 'warn'];
  if (state === 'proposed') return ['waits for approval', 'warn'];
  if (state === 'denied') return ['denied · nothing was sent', 'bad'];
  if (state === 'refused') return ['refused by the host · nothing was sent', 'bad'];
  if (state === 'withdrawn') return ['taken back', ''];
  return kind === 'call' ? [edited ? 'allowed as edited' : 'allowed', 'good'] : undefined;
}

function Routing({ errand: { kind, name, server, state } }: { errand: Errand }) {
  if (!server) return state === 'refused' ? null : 'the host’s own tool';
  const own = server.name === name ? '' : ` as ${server.name}`;
  return <Visible text={`${kind === 'call' ? 'routed to' : 'from'} ${server.label}${own}`.slice(0, 300)} />;
}

function GivenView({ given, open }: { given: Given; open: boolean }) {
  const text = textOfParts(given.parts);
  const media = given.parts.filter(({ type }) => type === 'media').length;
  return (
    <div>
      <Folded
        key={String(open)}
        open={open}
        summary={`Given to the model: about ${countOf(estimateTokens(text), 'token')}${media > 0 ? ` and ${countOf(media, 'media block')}` : ''}`}
      >
        <TextView label="Given to the model" text={text} />
      </Folded>
      {given.notes.map((note) => (
        <p key={note} className="small muted">
          <Visible text={note} />
        </p>
      ))}
    </div>
  );
}

interface Props {
  errand: Errand;
  at: { conversation: string; entry: number };
  current: boolean;
  /** An older result is drawn only when it is asked for. */
  recent: boolean;
  withdrawable: boolean;
}

export function ErrandCard({ errand, at, current, recent, withdrawable }: Props) {
  const { kind, name, server, state, step, request, given, edited } = errand;
  const open = useIsOpen(server?.id);
  const withdraw = useHostCommand('withdraw');
  const frames = useMutation({ mutationFn: () => showOnWire(errand) });
  const [allowedHere, setAllowedHere] = useState(false);
  const badge = badgeOf(errand, current);
  const waits = current && state === 'proposed';
  const asking = servers.use((all) => current && asks(errand, all));
  const result = server && request && open && state !== 'withdrawn' && (
    <WithServer id={server.id}>
      <CallResult request={request} justAllowed={allowedHere && recent} />
    </WithServer>
  );
  const unusable = kind !== 'call' && given?.isError;
  return (
    <div className="host-card stack" data-waits={waits || asking} tabIndex={-1}>
      <div className="row host-card-head">
        <div className="row wrap grow">
          <b className="mono host-name">
            <Visible text={name.slice(0, 300)} />
          </b>
          <span className="small muted">
            <Routing errand={errand} />
          </span>
          {errand.destructive && <span className="badge bad">destructive</span>}
          {badge && <span className={`badge ${badge[1]}`}>{badge[0]}</span>}
        </div>
        <span className="row">
          {withdrawable && state !== 'withdrawn' && (
            <button type="button" className="link" onClick={() => withdraw.mutate(at)}>
              Take back
            </button>
          )}
          {step && (
            <button type="button" className="link" onClick={() => frames.mutate()}>
              {request ? 'Frames' : 'Traffic'}
            </button>
          )}
        </span>
      </div>
      {errand.arguments && errand.arguments !== '{}' && (
        <div data-replaced={edited !== undefined}>
          <Arguments label="Arguments" text={errand.arguments} json={state !== 'refused'} />
        </div>
      )}
      {edited && <Arguments label="Edited arguments" text={edited} json />}
      {waits && <Approval errand={errand} at={at} onAllow={() => setAllowedHere(true)} />}
      {result &&
        (state === 'running' || (recent && kind === 'call') || unusable ? (
          result
        ) : (
          <Folded summary="The server’s reply">{result}</Folded>
        ))}
      {unusable && (
        <p className="small warn">
          This failed, so the model is given nothing of it.{' '}
          {!result && <Visible text={[textOfParts(given.parts), ...given.notes].join(' ').slice(0, 1000)} />}
        </p>
      )}
      {given && !unusable && state !== 'withdrawn' && (
        <GivenView given={given} open={!result || (kind !== 'call' && textOfParts(given.parts).length <= 2 * SHORT)} />
      )}
      <Refusal error={withdraw.error ?? frames.error} />
    </div>
  );
}
