import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { Boundary } from './Boundary.tsx';

interface SplitProps {
  id: string;
  vertical?: boolean;
  /** The first pane's size at the start, and the least of either, in pixels. */
  size: string;
  least: number;
  children: [ReactNode, ReactNode];
}

/** Two resizable panes, whose sizes are remembered. */
export function Split({ id, vertical, size, least, children: [first, second] }: SplitProps) {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `wirebench.${id}`,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group
      className="grow"
      orientation={vertical ? 'vertical' : 'horizontal'}
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
    >
      <Panel id={`${id}-first`} className="pane" defaultSize={size} minSize={least}>
        <Boundary>{first}</Boundary>
      </Panel>
      <Separator className="splitter" aria-label={`Resize the ${id} pane`} />
      <Panel id={`${id}-second`} className="pane" minSize={least}>
        <Boundary>{second}</Boundary>
      </Panel>
    </Group>
  );
}
