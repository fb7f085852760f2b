import { type Call, type Story, spanAt } from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { type Chosen, useItem } from '../catalog/subject.ts';
import { ItemFindings } from '../findings/ItemFindings.tsx';
import { frameRef, useChosenStory, useFrameAt } from '../result/useStory.ts';
import { useView } from '../source/hooks.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Description, Heading, Tokens } from './ItemHeading.tsx';

type Tab = 'Arguments' | 'As sent' | 'Schema';

function Sent({ story, call, whole }: { story: Story; call: Call; whole: boolean }) {
  const text = useFrameAt(frameRef(story, call.seq));
  const path = useMemo(
    () => (call.method === 'tools/call' || call.method === 'prompts/get' ? ['params', 'arguments'] : ['params']),
    [call.method],
  );
  const span = useMemo(() => (text === undefined ? undefined : spanAt(text, path)), [text, path]);
  if (text === undefined) return <p className="muted slow">Loading the request…</p>;
  if (whole) return <JsonView label="Request as sent" text={text} searchable />;
  return span ? <JsonView label="Arguments" text={text} span={span} /> : <p className="muted">It had no arguments.</p>;
}

/** What was asked in the call that the Result region shows, in place of a form. */
export function RecordedRequest({ chosen }: { chosen?: Chosen }) {
  const { item } = useItem(chosen);
  const story = useChosenStory(chosen).data;
  const call = story?.call;
  const definition = useView('definition', chosen ?? { kind: 'tools', key: '' }, { enabled: Boolean(item) }).data;
  const tabs: Tab[] = [...(call ? (['Arguments', 'As sent'] as const) : []), ...(item ? (['Schema'] as const) : [])];
  const [wanted, setTab] = useState<Tab>('Arguments');
  const tab = tabs.includes(wanted) ? wanted : tabs[0];
  return (
    <section className="pane" aria-label="Request">
      <Heading name={chosen?.key ?? call?.name ?? call?.method ?? 'Request'} item={item} />
      <div className="pane-body" tabIndex={0}>
        {chosen && <ItemFindings chosen={chosen} />}
        {item?.description && <Description text={item.description} />}
        {story && tab && (
          <div className="request-tabs row">
            <Tabs label="Request views" names={tabs} selected={tab} onSelect={setTab} />
            <Tokens item={item} />
          </div>
        )}
        {story && tab === 'Schema' && definition && <JsonView label="Definition" text={definition} searchable />}
        {story && call && tab !== 'Schema' && (
          <Sent key={call.seq} story={story} call={call} whole={tab === 'As sent'} />
        )}
      </div>
    </section>
  );
}
