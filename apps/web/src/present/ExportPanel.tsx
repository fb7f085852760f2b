import { useMutation, useQuery } from '@tanstack/react-query';
import {
  countOf,
  type ExportRequest,
  formatBytes,
  type OnShow,
  presentedText,
  type Said,
  type ServerState,
} from '@wirebench/wire';
import { useEffect, useState } from 'react';
import { forgetKept, useAllChoices, useChoices } from '../share/choices.ts';
import { Secrets } from '../share/Secrets.tsx';
import { SharedCalls } from '../share/SharedCalls.tsx';
import { summaryOf } from '../share/SharePane.tsx';
import { ServerContext } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { Check } from '../ui/Check.tsx';
import { download } from '../ui/download.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';

const OWNER = 'present';
const FILE = 'presentation.html';

/** What is on show as one web page. Later events and words join it only when the person says so. */
export function ExportPanel(now: { tabs: ServerState[]; said: Said[] }) {
  const [{ tabs, said }, setTaken] = useState(now);
  const [withWords, setWithWords] = useState(true);
  const [opened, setOpened] = useState<string>();
  useEffect(() => forgetKept, []);
  const own = useAllChoices();
  const { choices } = useChoices(OWNER);
  const { keep } = choices;
  // What was to be masked in a tab's own Share is masked here too.
  const mask = [...new Set([...choices.mask, ...tabs.flatMap(({ id }) => own[id]?.mask ?? [])])];
  const onShow: OnShow = {
    recordings: tabs.map(({ id, versions }) => ({ server: id, through: versions.seq, drop: own[id]?.drop ?? [] })),
    said: withWords ? said : [],
  };
  const {
    data: preview,
    error,
    isFetching,
  } = useQuery({
    queryKey: ['presentPreview', onShow, keep, mask],
    queryFn: () => source.ask('presentPreview', { onShow, keep, mask }),
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const save = useMutation({
    async mutationFn() {
      const request: ExportRequest = { keep, mask, drop: [], through: 0, format: 'html', payloads: false, onShow };
      const file = await source.exported(tabs[0]?.id ?? '', request);
      download(FILE, file);
      return `Saved ${FILE} (${formatBytes(file.size)}).`;
    },
  });
  const size = (of: typeof now) => of.tabs.reduce((total, { versions }) => total + versions.seq, of.said.length);
  const newer = size(now) - size({ tabs, said });
  const presented = preview && presentedText(preview.presented);
  return (
    <div className="stack titled">
      <Refusal error={error ?? save.error} />
      <p>
        {preview
          ? `What leaves this machine, as one web page that opens with no network: ${summaryOf(preview)}.`
          : 'Reading the recordings…'}
      </p>
      {presented && <p className="notice">{presented}</p>}
      {newer > 0 && (
        <p className="notice row">
          This leaves out {countOf(newer, 'newer event')}.
          <button type="button" className="link" onClick={() => (forgetKept(), setTaken(now))}>
            Include them
          </button>
        </p>
      )}
      <div className="row wrap">
        <button
          type="button"
          className="button primary"
          disabled={!preview || isFetching || save.isPending}
          onClick={() => save.mutate()}
        >
          Download
        </button>
        {said.length > 0 && (
          <Check checked={withWords} onChange={(on) => (forgetKept(), setWithWords(on))}>
            With the conversation’s words
          </Check>
        )}
        <span className="muted small" role="status">
          {save.isPending ? 'Exporting…' : save.data}
        </span>
      </div>
      {preview && <Secrets {...preview} owner={OWNER} />}
      {tabs.map((tab, index) => (
        <details
          key={tab.id}
          name="present-calls"
          onToggle={({ currentTarget }) => currentTarget.open && setOpened(tab.id)}
        >
          <summary>
            Drop calls of <Visible text={tab.name} />
            {tabs.length > 1 && ` (server ${index + 1})`}
          </summary>
          {opened === tab.id && (
            <ServerContext value={tab}>
              <SharedCalls through={tab.versions.seq} />
            </ServerContext>
          )}
        </details>
      ))}
    </div>
  );
}
