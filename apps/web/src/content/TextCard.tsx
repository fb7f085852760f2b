import { jsonProblem, LIMITS, nestsDeeperThan, rootSpan, type Span } from '@wirebench/wire';
import { type ReactNode, useMemo, useState } from 'react';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Outlined } from '../viewer/Outlined.tsx';
import { TextView } from '../viewer/TextView.tsx';
import { essenceOf } from './bytes.ts';
import { Card, type Heading } from './Card.tsx';
import { DataCard } from './DataCard.tsx';
import { Formatted } from './Formatted.tsx';
import { isAffordable } from './markdownCost.ts';
import { looksLikeMarkdown } from './markdownLook.ts';

interface Props {
  heading: Heading;
  text: string;
  /** The text is only a beginning, and the rest is on its way. */
  partial?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Checking that a longer text is JSON would be felt, so it waits to be asked for. */
const LONGEST_CHECKED = 4_000_000;
const VIEWS = ['Markdown', 'Source'] as const;

function isBracketed(text: string, { start, end }: Span = rootSpan(text)): boolean {
  return ['{}', '[]'].includes(text.charAt(start) + text.charAt(end - 1));
}

function formatOf(text: string, type: string, asked: boolean): 'json' | 'unchecked' | 'markdown' | 'plain' {
  if (isBracketed(text)) {
    if (text.length > LONGEST_CHECKED && !asked) return 'unchecked';
    if (!nestsDeeperThan(text, LIMITS.jsonDepth) && !jsonProblem(text)) return 'json';
  }
  if (type.endsWith('markdown')) return isAffordable(text) ? 'markdown' : 'plain';
  return type === '' && looksLikeMarkdown(text) ? 'markdown' : 'plain';
}

/** Text as what it holds: JSON as a tree, Markdown formatted, and anything else as written. */
export function TextCard({ heading, text, partial = false, actions, children }: Props) {
  const [asked, setAsked] = useState(false);
  const [view, setView] = useState<(typeof VIEWS)[number]>('Markdown');
  const type = essenceOf(heading.mimeType);
  const format = useMemo(() => (partial ? 'plain' : formatOf(text, type, asked)), [text, type, asked, partial]);
  if (format === 'json') {
    return (
      <Outlined text={text}>
        {(outline, span) => (
          <DataCard heading={heading} outline={outline} span={span} source={text} actions={actions}>
            {children}
          </DataCard>
        )}
      </Outlined>
    );
  }
  const controls = (
    <>
      {format === 'markdown' && <Tabs label="View as" names={VIEWS} selected={view} onSelect={setView} />}
      {format === 'unchecked' && (
        <button type="button" className="link" onClick={() => setAsked(true)}>
          Read as JSON
        </button>
      )}
      {actions}
      <CopyButton text={() => text} />
    </>
  );
  const facts = text === '' ? <span>empty</span> : asked && <span className="badge warn">not readable as JSON</span>;
  return (
    <Card heading={heading} facts={facts} actions={partial ? <span>Reading…</span> : controls}>
      {format === 'markdown' && view === 'Markdown' ? (
        <Formatted text={text} />
      ) : (
        text && <TextView text={text} label={heading.title} />
      )}
      {children}
    </Card>
  );
}
