import { formatPath, kindOf, sliceOf, stringOf } from '@wirebench/wire';
import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useRef } from 'react';
import { CopyButton } from '../ui/CopyButton.tsx';
import { decodeString } from './decode.ts';
import { hasChildren } from './outline.ts';
import { TextView } from './TextView.tsx';
import { pathOf, type TreeNode } from './tree.ts';
import { useGradual } from './useGradual.ts';
import { Visible } from './Visible.tsx';

interface Props {
  text: string;
  node: TreeNode | undefined;
  reading: boolean;
  onReading: (reading: boolean) => void;
  /** The tree or table that the value is selected in. */
  children: ReactNode;
}

const LONGEST_PATH = 300;

function StringReader({ text, start, end }: { text: string; start: number; end: number }) {
  const { value } = useGradual(useCallback(() => decodeString(text, { start, end }), [text, start, end]));
  return <TextView text={value} label="Selected value" fill />;
}

/** A bar with the selected value's path and actions, and a reader that shows the value whole, over `children`. */
export function Selection({ text, node, reading, onReading, children }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const wasReading = useRef(reading);
  useEffect(() => {
    if (wasReading.current === reading) return;
    wasReading.current = reading;
    stage.current?.querySelector<HTMLElement>(`${reading ? '.viewer-reader ' : ''}[tabindex="0"]`)?.focus();
  }, [reading]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onReading(false);
  }

  const path = node ? formatPath(pathOf(node)) : '';
  const isString = node && kindOf(text, node) === 'string';
  return (
    <>
      <div ref={stage} className={reading ? 'viewer-stage reading' : 'viewer-stage'}>
        <div className="viewer-behind" inert={reading}>
          {children}
        </div>
        {reading && node && (
          <div key={node.start} className="viewer-reader" role="presentation" onKeyDown={onKeyDown}>
            {isString ? (
              <StringReader text={text} start={node.start} end={node.end} />
            ) : (
              <TextView text={sliceOf(text, node)} label="Selected value" fill />
            )}
          </div>
        )}
      </div>
      {node && (
        <div className="viewer-selection row">
          <code className="grow clip muted">
            <Visible text={path.slice(0, LONGEST_PATH)} />
          </code>
          <button
            type="button"
            className="link"
            hidden={!reading && hasChildren(text, node)}
            onClick={() => onReading(!reading)}
          >
            {reading ? 'Back' : 'Read'}
          </button>
          <CopyButton label="Copy path" text={() => path} />
          <CopyButton label="Copy value" text={() => (isString ? stringOf : sliceOf)(text, node)} />
        </div>
      )}
    </>
  );
}
