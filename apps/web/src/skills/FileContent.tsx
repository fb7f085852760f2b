import {
  asObject,
  asString,
  bytesOf,
  contentsFor,
  linkedPaths,
  parseJson,
  pathIn,
  splitFrontMatter,
  uriIn,
} from '@wirebench/wire';
import { useMemo, useState } from 'react';
import { byteLength, essenceOf } from '../content/bytes.ts';
import { Card } from '../content/Card.tsx';
import { Formatted } from '../content/Formatted.tsx';
import { LocalLinks } from '../content/localLinks.ts';
import { isAffordable } from '../content/markdownCost.ts';
import { ResultView } from '../content/ResultView.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { TextView } from '../viewer/TextView.tsx';
import type { OpenSkill } from './useSkill.ts';

const VIEWS = ['Markdown', 'Source'] as const;

/** The file's text and the part to format, if it is Markdown. */
function markdownIn(frame: string, uri: string) {
  const { text, blob, mimeType } = contentsFor(asObject(asObject(parseJson(frame)).result), uri).contents;
  if (!/\.(md|markdown)$/i.test(uri) && !essenceOf(asString(mimeType)).endsWith('markdown')) return undefined;
  const source =
    asString(text) ??
    (typeof blob === 'string' && byteLength(blob) ? new TextDecoder().decode(bytesOf(blob)) : undefined);
  if (source === undefined) return undefined;
  const body = splitFrontMatter(source)?.body ?? source;
  return { source, mimeType: asString(mimeType), body: isAffordable(body) ? body : undefined };
}

/** A file that is not `sound` is shown as written, and leads nowhere: a host would not follow its links. */
export function FileContent({ open, frame, sound }: { open: OpenSkill; frame: string; sound: boolean }) {
  const { skill, file } = open;
  const [view, setView] = useState<(typeof VIEWS)[number]>('Markdown');
  const markdown = useMemo(() => markdownIn(frame, file), [frame, file]);
  if (!markdown) return <ResultView method="resources/read" text={frame} path={['result']} />;

  function opener(href: string) {
    const paths = linkedPaths(skill.root, pathIn(skill.root, file) ?? '', href);
    const uri = paths
      .map((path) => (skill.manifest === 'dynamic' ? uriIn(skill.root, path) : skill.files.get(path)?.uri))
      .find(Boolean);
    return uri ? () => open.open(uri) : undefined;
  }
  const { source, mimeType } = markdown;
  const body = sound ? markdown.body : undefined;
  const actions = (
    <>
      {body !== undefined && <Tabs label="View as" names={VIEWS} selected={view} onSelect={setView} />}
      <CopyButton text={() => source} />
    </>
  );
  return (
    <div className="content">
      <Card heading={{ title: 'File', mimeType }} actions={actions}>
        {body !== undefined && view === 'Markdown' ? (
          <LocalLinks value={opener}>
            <Formatted text={body} />
          </LocalLinks>
        ) : (
          <TextView text={source} label="Source" />
        )}
      </Card>
    </div>
  );
}
