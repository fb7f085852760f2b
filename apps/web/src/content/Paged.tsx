import type { Child } from '@wirebench/wire';
import { Fragment, type ReactNode } from 'react';
import { usePaging } from '../ui/Pager.tsx';
import { type Children, sliceChildren } from '../viewer/outline.ts';

interface Props {
  items: Children;
  noun: string;
  children: (item: Child) => ReactNode;
}

/** The items of a JSON array, a page at a time. */
export function Paged({ items, noun, children }: Props) {
  const { from, end, pager } = usePaging(items.length, noun);
  return (
    <>
      {pager}
      {sliceChildren(items, from, end).map((item) => (
        <Fragment key={item.start}>{children(item)}</Fragment>
      ))}
    </>
  );
}
