import { useMutation } from '@tanstack/react-query';
import {
  countOf,
  EXPORT_ENDINGS,
  EXPORT_FORMATS,
  type ExportFormat,
  formatBytes,
  presentedText,
  type SharePreview,
} from '@wirebench/wire';
import { useState } from 'react';
import { useServer, useServerId } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { showRow } from '../traffic/showRow.ts';
import { Check } from '../ui/Check.tsx';
import { download } from '../ui/download.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { useChoices, useShareQuery } from './choices.ts';
import { Secrets } from './Secrets.tsx';
import { SharedCalls } from './SharedCalls.tsx';
import './share.css';

const FORMATS: Record<ExportFormat, { name: string; about: string }> = {
  html: { name: 'Web page', about: 'One file that opens from disk, with no network and no Wirebench.' },
  har: { name: 'HAR', about: 'The HTTP traffic, for a browser’s network panel.' },
  otlp: { name: 'OpenTelemetry', about: 'OTLP/JSON spans, for a tracing system.' },
  jsonl: { name: 'Recording', about: 'To open, compare, replay or mock with Wirebench.' },
};

export const summaryOf = ({ calls, events, droppedCalls }: SharePreview) =>
  `${countOf(calls, 'call')} in ${countOf(events, 'event')}${droppedCalls > 0 ? `, ${countOf(droppedCalls, 'call')} dropped` : ''}`;

function Export({ through, preview }: { through: number; preview: SharePreview }) {
  const server = useServerId();
  const path = useServer(({ recording }) => recording.path);
  const { choices } = useChoices(server);
  const [format, setFormat] = useState<ExportFormat>('html');
  const [payloads, setPayloads] = useState(false);
  const save = useMutation({
    async mutationFn() {
      const file = await source.exported(server, { ...choices, format, through, payloads });
      const name = `${path.replace(/.*[/\\]|\.[^.]*$/g, '')}-shared${EXPORT_ENDINGS[format]}`;
      download(name, file);
      return `Saved ${name} (${formatBytes(file.size)}).`;
    },
  });
  return (
    <div className="pane-foot stack share-foot">
      <Refusal error={save.error} />
      <div className="row wrap">
        <button type="button" className="button primary" disabled={save.isPending} onClick={() => save.mutate()}>
          Download
        </button>
        <div role="radiogroup" aria-label="Format" className="row wrap">
          {EXPORT_FORMATS.filter((each) => each !== 'har' || preview.http).map((each) => (
            <label key={each} className="check small">
              <input
                type="radio"
                name="share-format"
                checked={each === format}
                onChange={() => {
                  setFormat(each);
                  save.reset();
                }}
              />
              {FORMATS[each].name}
            </label>
          ))}
        </div>
        {format === 'otlp' && (
          <Check checked={payloads} onChange={setPayloads}>
            With tools’ arguments and results
          </Check>
        )}
        <span className="muted small" role="status">
          {save.isPending ? 'Exporting…' : (save.data ?? FORMATS[format].about)}
        </span>
      </div>
    </div>
  );
}

/** What would leave the machine, and the export. Later events join it only when the person says so. */
export function SharePane() {
  const server = useServerId();
  const latest = useServer(({ versions }) => versions.seq);
  const [through, setThrough] = useState(latest);
  const { data: preview, error, isPlaceholderData } = useShareQuery('sharePreview', { through });
  const presented = preview && presentedText(preview.presented);
  return (
    <section className="pane share titled" aria-label="Share">
      <div className="pane-head">
        <h2>Share</h2>
        {!error && (
          <span className="muted">
            {preview && !isPlaceholderData
              ? `What leaves this machine: ${summaryOf(preview)}`
              : 'Reading the recording…'}
          </span>
        )}
        <button type="button" className="link push" onClick={() => select({ pane: undefined })}>
          Close
        </button>
      </div>
      <div className="pane-body" tabIndex={0}>
        <Refusal error={error} />
        {latest > through && (
          <p className="notice row">
            This leaves out {countOf(latest - through, 'newer event')}.
            <button type="button" className="link" onClick={() => setThrough(latest)}>
              Include them
            </button>
          </p>
        )}
        {presented && <p className="notice">{presented}</p>}
        {preview && (
          <div className="columns">
            <Secrets {...preview} owner={server} showRow={showRow} />
            <SharedCalls through={through} showRow={showRow} />
          </div>
        )}
      </div>
      {preview && <Export through={through} preview={preview} />}
    </section>
  );
}
