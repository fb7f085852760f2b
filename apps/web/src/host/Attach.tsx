// Choosing a prompt or a resource from among every connected server's.
import { useQueries } from '@tanstack/react-query';
import type { Item, ListKind, Toolbox } from '@wirebench/wire';
import { useState } from 'react';
import { expandTemplate, formSchema } from '../request/shape.ts';
import { useCompletion } from '../request/useCompletion.ts';
import { useIsOpen } from '../shell/openServers.ts';
import { useView, viewQuery } from '../source/hooks.ts';
import { servers } from '../source/live.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ArgumentsForm } from './ArgumentsForm.tsx';
import { Chooser } from './Chooser.tsx';
import { useHostCommand } from './state.ts';
import { WithServer } from './WithServer.tsx';

type Choice = Item & { server: string; kind: ListKind };

function Filling({
  choice,
  onFilled,
  onCancel,
}: {
  choice: Choice;
  onFilled: (args: string) => void;
  onCancel: () => void;
}) {
  const { kind, key, name = key, title = '' } = choice;
  const { data: definition } = useView('definition', { kind, key });
  const complete = useCompletion(kind, name);
  if (definition === undefined) return null;
  return (
    <ArgumentsForm
      schema={formSchema(kind, name, definition ?? '{}') ?? '{}'}
      actions={[[kind === 'prompts' ? 'Use the prompt' : 'Attach', onFilled]]}
      complete={complete}
      onCancel={onCancel}
    >
      <p className="clip">
        <b className="mono">
          <Visible text={key.slice(0, 200)} />
        </b>{' '}
        <span className="small muted">
          <Visible text={title} />
        </span>
      </p>
    </ArgumentsForm>
  );
}

export function Attach({
  what,
  toolbox,
  onDone,
}: {
  what: 'prompts' | 'resources';
  toolbox: Toolbox;
  onDone: () => void;
}) {
  const states = servers.use((all) => all);
  const ready = toolbox.servers.filter(
    ({ id }) => states?.find((each) => each.id === id)?.connection.status === 'ready',
  );
  const catalogs = useQueries({ queries: ready.map(({ id }) => viewQuery(id, 'catalog', {})) });
  const kinds: ListKind[] = what === 'prompts' ? ['prompts'] : ['resources', 'templates'];
  const choices = ready.flatMap(({ id, label }, place) =>
    kinds.flatMap((kind) =>
      (catalogs[place]?.data?.listings[kind].items ?? []).map(
        (item): Choice => ({ ...item, title: label, server: id, kind }),
      ),
    ),
  );
  const [filling, setFilling] = useState<Choice>();
  const stillOpen = useIsOpen(filling?.server);
  const [problem, setProblem] = useState<string>();
  const [pick, attach] = [useHostCommand('pickPrompt'), useHostCommand('attachResource')];

  function fetchFor({ server, kind, key, name = key }: Choice, args: string) {
    if (kind === 'prompts') return pick.mutate({ server, name, arguments: args }, { onSuccess: onDone });
    const uri = kind === 'templates' ? expandTemplate(name, args) : name;
    setProblem(uri === undefined ? 'These values cannot be put into the template.' : undefined);
    if (uri !== undefined) attach.mutate({ server, uri }, { onSuccess: onDone });
  }
  const choose = (choice: Choice) =>
    choice.kind === 'templates' || choice.args ? setFilling(choice) : fetchFor(choice, '{}');

  return (
    <>
      {filling && stillOpen ? (
        <WithServer id={filling.server}>
          <Filling
            choice={filling}
            onFilled={(args) => fetchFor(filling, args)}
            onCancel={() => setFilling(undefined)}
          />
        </WithServer>
      ) : (
        !catalogs.some((each) => each.isPending) && (
          <Chooser noun={what === 'prompts' ? 'prompt' : 'resource'} choices={choices} onChoose={choose} />
        )
      )}
      <Refusal error={problem ?? pick.error ?? attach.error} />
    </>
  );
}
