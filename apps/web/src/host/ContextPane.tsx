import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ContextOutline, countOf, formatCount, type ModelMessage, textOfParts } from '@wirebench/wire';
import { type ReactNode, useState } from 'react';
import { source } from '../source/live.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { CONTEXT_FORMS, showContext, shownContext } from './shown.ts';
import { useStickToEnd } from './useStickToEnd.ts';
import { useCatalogsVersion } from './useToolbox.ts';

function Block({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <h3 className="small muted clip">
        <Visible text={label} />
      </h3>
      {children}
    </li>
  );
}

const [FEW_LINES, FEW_CHARACTERS] = [6, 280];

/** A long text shows its start, so that the shape of the whole context stays in view. */
function Text({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  const start = text.slice(0, FEW_CHARACTERS).split('\n').slice(0, FEW_LINES).join('\n');
  return (
    <pre>
      <Visible text={whole ? text : start} />{' '}
      {start !== text && (
        <button type="button" className="link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? 'Less' : '… more'}
        </button>
      )}
    </pre>
  );
}

function Message({ message }: { message: ModelMessage }) {
  if (message.role === 'assistant')
    return (
      <Block label="assistant">
        <Text
          text={[message.text, ...message.calls.map((call) => `${call.name}(${call.arguments})`)]
            .filter(Boolean)
            .join('\n')}
        />
      </Block>
    );
  return (
    <Block label={message.role === 'user' ? 'user' : `tool · ${message.name}${message.isError ? ' · error' : ''}`}>
      {message.parts.map((part, index) => (
        <Text key={index} text={textOfParts([part])} />
      ))}
    </Block>
  );
}

function Readable({ outline: { system, tools, toolCount, messages, tokens } }: { outline: ContextOutline }) {
  const more = toolCount > tools.length ? ` and ${formatCount(toolCount - tools.length)} more` : '';
  return (
    <div className="pane-body" role="tabpanel" aria-label="Readable" tabIndex={0} {...useStickToEnd()}>
      <ol className="host-context stack">
        {system && (
          <Block label={`system · ${countOf(tokens.system, 'token')}`}>
            <Text text={system} />
          </Block>
        )}
        <Block label={`${countOf(toolCount, 'tool')} · ${countOf(tokens.tools, 'token')}`}>
          {toolCount > 0 && <Text text={tools.join(', ') + more} />}
        </Block>
        {messages.map((message, index) => (
          <Message key={index} message={message} />
        ))}
      </ol>
    </div>
  );
}

/** `version` differs whenever the conversation's next context may. */
export function ContextPane({ conversation, version }: { conversation: string; version: number }) {
  const { turn: chosen, form } = shownContext.use((now) => now);
  const turn = chosen?.conversation === conversation ? chosen.index : undefined;
  const catalogs = useCatalogsVersion();
  const query = { conversation, turn };
  const asOf = turn === undefined && [version, catalogs];
  const outline = useQuery({
    queryKey: ['host', 'outline', query, asOf],
    queryFn: () => source.ask('outlineContext', query),
    placeholderData: keepPreviousData,
  });
  const json = useQuery({
    queryKey: ['host', 'json', query, asOf],
    queryFn: () => source.ask('contextJson', query),
    placeholderData: keepPreviousData,
    enabled: form === 'JSON',
    gcTime: 0,
  });
  const tokens = outline.data?.tokens;
  return (
    <section className="pane" aria-label="What the model sees">
      <div className="pane-head">
        <h2>What the model {turn === undefined ? 'sees' : 'saw then'}</h2>
        {turn !== undefined && (
          <button type="button" className="link push" onClick={() => showContext(undefined)}>
            Back to now
          </button>
        )}
      </div>
      <div className="host-summary stack">
        <p className="small muted">
          Text and tool definitions: no JSON-RPC, and no connection to any server.
          {tokens && ` About ${countOf(tokens.system + tokens.tools + tokens.messages, 'token')}.`}
        </p>
        <Tabs
          label="Forms of the context"
          names={CONTEXT_FORMS}
          selected={form}
          onSelect={(next) => showContext(chosen, next)}
        />
        <Refusal error={outline.error} />
      </div>
      {form === 'Readable' && outline.data && <Readable key={turn} outline={outline.data} />}
      {form === 'JSON' && json.data && (
        <div className="pane" role="tabpanel" aria-label="JSON">
          <JsonView label="The model’s context" text={json.data} fill searchable />
        </div>
      )}
    </section>
  );
}
