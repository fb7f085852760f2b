import { formatPath, countOf, type Span, sliceOf } from '@wirebench/wire';
import { type ReactNode, useState } from 'react';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { JsonTable } from '../viewer/JsonTable.tsx';
import { JsonTree } from '../viewer/JsonTree.tsx';
import { childrenIn, hasChildren, type Outline } from '../viewer/outline.ts';
import { TextView } from '../viewer/TextView.tsx';
import { tablesIn } from '../viewer/table.ts';
import { pathOf, type TreeNode } from '../viewer/tree.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Card, type Heading } from './Card.tsx';

interface Props {
  heading: Heading;
  outline: Outline;
  span: Span;
  /** The text that the JSON was found in, if it came as text. */
  source?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

type View = 'Tree' | 'Table' | 'Source';
const LONGEST_NAME = 80;

function Tables({ outline, tables, label }: { outline: Outline; tables: TreeNode[]; label: string }) {
  const [index, setIndex] = useState(0);
  const names = tables.map((node) => {
    const rows = countOf(childrenIn(outline, node).length, 'row');
    return node.parent ? `${spellOut(formatPath(pathOf(node)).slice(0, LONGEST_NAME))} · ${rows}` : rows;
  });
  const node = tables[index];
  return (
    <>
      <div className="content-tables small muted">
        {tables.length === 1 ? (
          names[0]
        ) : (
          <select aria-label="Rows to show" value={index} onChange={(event) => setIndex(event.target.selectedIndex)}>
            {names.map((name, at) => (
              <option key={at} value={at}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      {node && <JsonTable key={index} outline={outline} node={node} label={label} />}
    </>
  );
}

/** A JSON value as a searchable tree, and as a table if it is or holds rows. */
export function DataCard({ heading, outline, span, source, actions, children }: Props) {
  const [tables] = useState(() => tablesIn(outline, span));
  const [view, setView] = useState<View>('Tree');
  const views: View[] = ['Tree'];
  if (tables.length > 0) views.push('Table');
  if (source !== undefined) views.push('Source');
  const label = heading.title;
  const controls = (
    <>
      {views.length > 1 && <Tabs label="View as" names={views} selected={view} onSelect={setView} />}
      {actions}
      <CopyButton text={() => source ?? sliceOf(outline.text, span)} />
    </>
  );
  return (
    <Card heading={heading} actions={controls}>
      {view === 'Tree' && (
        <JsonTree outline={outline} span={span} label={label} searchable={hasChildren(outline.text, span)} />
      )}
      {view === 'Table' && <Tables outline={outline} tables={tables} label={label} />}
      {view === 'Source' && <TextView text={source ?? ''} label={label} />}
      {children}
    </Card>
  );
}
