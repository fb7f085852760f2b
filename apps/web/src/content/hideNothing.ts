// Markdown has corners that render as nothing, though a model reads them. This remark plugin puts them on show.
import { spellOut } from '../viewer/unseen.ts';

interface SyntaxNode {
  type: string;
  value?: string;
  meta?: string | null;
  align?: unknown[];
  children?: SyntaxNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

const visible = (text: string) => spellOut(text.replaceAll('\r\n', '\n'));
const words = (text: string): SyntaxNode => ({ type: 'text', value: visible(text) });
const paragraph = (text: string): SyntaxNode => ({ type: 'paragraph', children: [words(text)] });

function reveal(source: string, node: SyntaxNode, parent?: SyntaxNode): SyntaxNode[] {
  const written = source.slice(node.position?.start.offset, node.position?.end.offset);
  if (node.type === 'definition') return [node, paragraph(written)];
  if (node.type === 'footnoteDefinition' || (node.type === 'html' && parent?.type === 'root'))
    return [paragraph(written)];
  // `__init__` is far more often a name than an emphasis.
  if (node.type === 'footnoteReference' || (node.type === 'strong' && /^__\w+__$/.test(written)))
    return [words(written)];
  if (node.value) node.value = visible(node.value);
  if (node.children) node.children = node.children.flatMap((child) => reveal(source, child, node));
  // Without its alignment, a table keeps the cells that go beyond its heading.
  if (node.children?.some((row) => (row.children?.length ?? 0) > (node.align?.length ?? Infinity))) delete node.align;
  return node.meta ? [paragraph(node.meta), node] : [node];
}

export const hideNothing = () => (tree: SyntaxNode, file: { toString(): string }) => {
  reveal(file.toString(), tree);
};
