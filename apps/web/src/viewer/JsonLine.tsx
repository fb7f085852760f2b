import { countOf, formatBytes, type JsonKind, kindOf, type Span, stringEnd } from '@wirebench/wire';
import type { MouseEvent } from 'react';
import { Excerpt } from './Excerpt.tsx';
import type { Flag } from './flags.ts';
import { childrenIn, hasChildren, type Outline } from './outline.ts';
import { previewOf } from './preview.ts';
import type { Line } from './tree.ts';
import type { Found } from './useFind.ts';
import { Visible } from './Visible.tsx';

interface Props {
  /** Given to the selected line only. */
  id: string | undefined;
  outline: Outline;
  line: Line;
  /** That of a finding about this value. */
  mark: Flag | undefined;
  wraps: boolean;
  found: Found;
  onSelect: () => void;
  onToggle: (deep: boolean) => void;
  onRead: () => void;
}

const EMPTY: Partial<Record<JsonKind, string>> = { object: '{}', array: '[]' };
const LONGEST_TOKEN = 500;
const FEW = 12;
/** How much is kept before a match that would otherwise be out of sight. */
const LEAD_IN = 16;

function Token({
  text,
  span,
  kind,
  wraps,
  found,
}: Pick<Props, 'wraps' | 'found'> & { text: string; span: Span; kind: string }) {
  const { current } = found;
  const inSight = wraps ? LONGEST_TOKEN : 2 * LEAD_IN;
  const skips = current && current.start < span.end && current.end > span.start + inSight;
  const start = skips ? Math.max(span.start, current.start - LEAD_IN) : span.start;
  const end = Math.min(span.end, start + LONGEST_TOKEN);
  return (
    <span className={`json-${kind}`}>
      {start > span.start && '…'}
      <Excerpt text={text} start={start} end={end} found={found} />
      {end < span.end && '…'}
    </span>
  );
}

/** A folded container shows its beginning, after its size unless that is small. */
function Folded({ outline, span }: { outline: Outline; span: Span }) {
  const { length } = childrenIn(outline, span);
  const keyed = kindOf(outline.text, span) === 'object';
  return (
    <>
      {(length > FEW || (!keyed && span.end - span.start > LONGEST_TOKEN)) && (
        <span className="json-count">{countOf(length, keyed ? 'key' : 'item')} </span>
      )}
      {previewOf(outline.text, span).map(({ text, kind }, index) => (
        <span key={index} className={`json-${kind}`}>
          <Visible text={text} />
        </span>
      ))}
    </>
  );
}

export function JsonLine({ id, outline, line: { node, kind }, mark, wraps, found, onSelect, onToggle, onRead }: Props) {
  const { text } = outline;
  const indent = { paddingLeft: `min(${node.depth * 2 + 2}ch, 50%)` };
  const comma = node.index < node.siblings - 1 && ',';
  if (kind === 'closing') {
    return (
      <div className="json-line" style={indent} aria-hidden>
        {text[node.end - 1]}
        {comma}
      </div>
    );
  }

  function onClick(event: MouseEvent) {
    // The end of a drag that selects text is not a click on the line.
    if (!event.shiftKey && getSelection()?.isCollapsed === false) return;
    onSelect();
    if (kind !== 'value') onToggle(event.shiftKey);
    else if (event.target instanceof Element && event.target.closest('.json-more')) onRead();
  }
  const token = (span: Span, name: string) => <Token text={text} span={span} kind={name} wraps={wraps} found={found} />;
  const valueKind = kindOf(text, node);
  const empty = EMPTY[valueKind];
  const size = node.end - node.start;
  return (
    <div
      id={id}
      className="json-line"
      style={indent}
      role="treeitem"
      aria-level={node.depth + 1}
      aria-posinset={node.index + 1}
      aria-setsize={node.siblings}
      aria-expanded={hasChildren(text, node) ? kind === 'opening' : undefined}
      aria-selected={id !== undefined}
      aria-description={mark === 'pointed' ? 'Pointed out' : mark && `Finding: ${mark}`}
      data-mark={mark}
      onClick={onClick}
    >
      {node.from < node.start && <>{token({ start: node.from, end: stringEnd(text, node.from) }, 'key')}: </>}
      {kind === 'opening' && text[node.start]}
      {kind === 'folded' && <Folded outline={outline} span={node} />}
      {kind === 'value' && (empty ?? token(node, valueKind))}
      {kind !== 'opening' && comma}
      {kind === 'value' && !empty && size > LONGEST_TOKEN && (
        <span className="json-more">Read all {formatBytes(size)}</span>
      )}
    </div>
  );
}
