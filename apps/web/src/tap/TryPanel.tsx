import { useMutation, useQuery } from '@tanstack/react-query';
import { type Call, describeTarget, LISTS, type ListKind, type TryPlan, type Values } from '@wirebench/wire';
import { fillRequest } from '../request/useRequest.ts';
import { NeedsForm } from '../servers/NeedsForm.tsx';
import { showServer, stateOf } from '../shell/openServers.ts';
import { ask, useServerId, viewQuery } from '../source/hooks.ts';
import { queries, servers } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { composeRequest } from '../traffic/Compose.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import '../servers/servers.css';
import './tap.css';

const WITH_FORMS: ListKind[] = ['tools', 'prompts', 'resources'];

// Not the Connect button: the command is there to be read first.
const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Puts the call in its item's form, or in Compose if the server lists no such item. It is not sent. */
async function prepare(id: string, { method, name }: Call, params: string): Promise<void> {
  await showServer(id);
  await servers.until(() => {
    const connection = stateOf(id)?.connection;
    return !connection || (connection.status === 'ready' && connection.listed);
  });
  const server = stateOf(id);
  if (!server) return;
  const { listings } = await queries.fetchQuery(viewQuery(id, 'catalog', {}));
  const kind = WITH_FORMS.find((each) => LISTS[each].use === method);
  if (kind && name !== undefined && listings[kind].items.some(({ key }) => key === name)) {
    fillRequest(server.target, { kind, key: name }, params);
    select({ server: id, kind, item: name, run: undefined });
  } else {
    composeRequest(server.name, method, params);
    select({ server: id, side: 'compose' });
  }
}

function Plan({ target, source, revision }: TryPlan) {
  const stdio = target.transport === 'stdio';
  const settings = stdio
    ? Object.entries(target.env).map((pair) => pair.join('='))
    : target.headers.map((pair) => pair.join(': '));
  const facts = [
    ['In', stdio ? target.cwd : undefined],
    ['With', settings.join('\n')],
    ['Revision', revision],
    ['Settings of', source],
  ].filter(([, value]) => value);
  return (
    <>
      <p>
        <b>{stdio ? 'This starts a new process on your machine:' : 'This connects to:'}</b>
      </p>
      <pre role="group" aria-label={stdio ? 'The command' : 'The URL'}>
        <Visible text={describeTarget(target)} />
      </pre>
      <dl className="facts">
        {facts.map(([label, value = '']) => [
          <dt key="label">{label}</dt>,
          <dd key="value">
            <Visible text={value} />
          </dd>,
        ])}
      </dl>
      <p className="muted">The call opens with its arguments, and is sent only when you run it.</p>
    </>
  );
}

export function TryPanel({ call, onClose }: { call: Call; onClose: () => void }) {
  const server = useServerId();
  const { data: plan, error } = useQuery({
    queryKey: [server, 'try', call.seq],
    queryFn: () => ask(server, 'planTry', { call: call.seq }),
    gcTime: 0,
  });
  const opening = useMutation({
    async mutationFn(values: Values) {
      const opened = await ask(server, 'tryCall', { call: call.seq, values });
      await prepare(opened.server, call, opened.params);
    },
    // The values are secrets.
    gcTime: 0,
  });
  return (
    <section
      className="popover stack tap-try"
      aria-label="Try in the workbench"
      ref={takeFocus}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {plan && <Plan {...plan} />}
      <Refusal error={error ?? opening.error} />
      {plan && plan.needs.length > 0 ? (
        <NeedsForm needs={plan.needs} busy={opening.isPending} onSubmit={opening.mutate} onCancel={onClose} />
      ) : (
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={!plan || opening.isPending}
            onClick={() => opening.mutate([])}
          >
            Connect
          </button>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      )}
    </section>
  );
}
