import { textAt } from '@wirebench/wire';
import { useState } from 'react';
import { type Chosen, useItem } from '../catalog/subject.ts';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { ItemFindings } from '../findings/ItemFindings.tsx';
import { ValueEditor } from '../form/ValueEditor.tsx';
import { useServer, useServerId, useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { useStored } from '../ui/useStored.ts';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Description, Heading, Tokens } from './ItemHeading.tsx';
import { RunBar } from './RunBar.tsx';
import { useCompletion } from './useCompletion.ts';
import { useRequest } from './useRequest.ts';
import { useRun } from './useRun.ts';

const TABS = ['Form', 'JSON', 'Schema', 'Metadata'] as const;
type Tab = (typeof TABS)[number];

function Editor({ chosen, definition }: { chosen: Chosen; definition: string }) {
  const { kind } = chosen;
  const server = useServerId();
  const { item, name } = useItem(chosen);
  const complete = useCompletion(kind, name);
  const request = useRequest(chosen, name, definition);
  const [step = false, setStep] = useStored<boolean>(`step.${server}`);
  const runner = useRun(request, item?.hints?.includes('destructive') ?? false, step);
  const tabs: readonly Tab[] = request.schema === undefined ? ['Schema', 'Metadata'] : TABS;
  const [tab, setTab] = useState<Tab>(tabs[0] ?? 'Form');

  return (
    <>
      <div className="pane-body" tabIndex={0}>
        <ItemFindings chosen={chosen} />
        {!item && <p className="notice">The server does not list this. You can still ask for it.</p>}
        {item?.description && <Description text={item.description} />}
        <div className="request-tabs row">
          <Tabs label="Request views" names={tabs} selected={tab} onSelect={setTab} />
          {request.hasMeta && <span className="badge">with _meta</span>}
          <Tokens item={item} />
        </div>
        {request.schema !== undefined && (tab === 'Form' || tab === 'JSON') && (
          <ValueEditor
            schema={request.schema}
            draft={request.draft}
            onChange={request.setDraft}
            view={tab === 'Form' ? 'form' : 'json'}
            label="Arguments"
            showErrors={runner.tried}
            complete={complete?.(request.args ?? '{}')}
            onSubmit={runner.run}
          />
        )}
        {kind === 'templates' && request.uri !== undefined && (tab === 'Form' || tab === 'JSON') && (
          <p className="small muted">
            Reads{' '}
            <code>
              <Visible text={request.uri} />
            </code>
          </p>
        )}
        {tab === 'Schema' && (
          <JsonView
            label="Definition"
            text={definition}
            searchable={textAt(definition, ['inputSchema']) !== undefined}
          />
        )}
        {tab === 'Metadata' && (
          <>
            <p className="small muted">
              Extra <code>_meta</code> for this request, such as <code>traceparent</code>. A key that Wirebench would
              set is sent as you write it.
            </p>
            <JsonEditor label="Metadata" value={request.meta} onChange={request.setMeta} />
          </>
        )}
      </div>
      <RunBar request={request} runner={runner} step={step} onStep={setStep} />
    </>
  );
}

export function RequestPane({ chosen }: { chosen: Chosen }) {
  const { item } = useItem(chosen);
  const { data: definition, error } = useView('definition', chosen);
  const listed = useServer(({ connection }) => connection.status === 'ready' && connection.listed);
  // Until the list is in, nothing says what the item takes, or whether it is destructive.
  const known = item ? typeof definition === 'string' : listed && definition === null;
  return (
    <section className="pane" aria-label="Request">
      <Heading name={chosen.key} item={item} />
      {known ? (
        <Editor chosen={chosen} definition={definition ?? '{}'} />
      ) : (
        <div className="pane-body">
          {error ? <Refusal error={error} /> : <p className="muted slow">Waiting for the server’s list…</p>}
        </div>
      )}
    </section>
  );
}
