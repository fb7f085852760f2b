import type { Span } from '@wirebench/wire';
import { JsonTree } from './JsonTree.tsx';
import { Outlined } from './Outlined.tsx';

interface Props {
  /** Valid JSON, nested at most `LIMITS.jsonDepth` deep. */
  text: string;
  span?: Span;
  label: string;
  /** Fill the parent flex column, rather than be as tall as the content up to a maximum. */
  fill?: boolean;
  searchable?: boolean;
}

/** JSON text as a tree that keeps every digit, key order, duplicate key and escape. */
export function JsonView({ text, span, ...options }: Props) {
  return (
    <Outlined text={text} span={span}>
      {(outline, root) => <JsonTree outline={outline} span={root} {...options} />}
    </Outlined>
  );
}
