import { webUrl } from '@wirebench/wire';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { spellOut } from '../viewer/unseen.ts';

interface SyntaxNode {
  type: string;
  value?: string;
  alt?: string | null;
  children?: SyntaxNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

const textNode = (value: string): SyntaxNode => ({ type: 'text', value });

/** Shows what Markdown would hide, though a model reads it, and leaves names such as `__init__` alone. */
function hideNothing() {
  return (tree: SyntaxNode, file: { toString(): string }) => {
    const source = file.toString();
    function mend(node: SyntaxNode, parent?: SyntaxNode): SyntaxNode[] {
      const written = source.slice(node.position?.start.offset, node.position?.end.offset);
      const block = node.type === 'definition' || node.type === 'footnoteDefinition' || parent?.type === 'root';
      const literal = () => textNode(spellOut(written.replaceAll('\r\n', '\n')));
      if (block && /^(definition|footnoteDefinition|html)$/.test(node.type)) {
        const shown = { type: 'paragraph', children: [literal()] };
        return node.type === 'definition' ? [node, shown] : [shown];
      }
      if (node.type === 'footnoteReference' || (node.type === 'strong' && /^__\w+__$/.test(written)))
        return [literal()];
      if (node.value) node.value = spellOut(node.value.replaceAll('\r\n', '\n'));
      if (node.alt) node.alt = spellOut(node.alt);
      if (node.children) node.children = node.children.flatMap((child) => mend(child, node));
      return [node];
    }
    mend(tree);
  };
}

function Link({
  href = '',
  title,
  children,
}: {
  href?: string | undefined;
  title?: string | undefined;
  children?: ReactNode;
}) {
  const url = webUrl(href);
  const note = [url ? undefined : href, title].filter(Boolean).join(' ');
  return (
    <>
      {url ? (
        <a href={url.href} title={url.href} target="_blank" rel="noopener noreferrer">
          {children}
        </a>
      ) : (
        children
      )}
      {note && <span className="muted"> ({spellOut(note)})</span>}
    </>
  );
}

// A server's headings are kept out of the page's own outline.
const heading = (className: string) =>
  function Heading({ children }: { children?: ReactNode }) {
    return <p className={className}>{children}</p>;
  };
const [Major, Minor] = [heading('heading major'), heading('heading')];

const components: Components = {
  a: Link,
  img: ({ src, alt, title }) => (
    <span className="muted" title={src}>
      [image not loaded: {[alt, title].filter(Boolean).join(' ') || src}]
    </span>
  ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  th: ({ children, style }) => (children ? <th style={style}>{children}</th> : <td />),
  h1: Major,
  h2: Major,
  h3: Minor,
  h4: Minor,
  h5: Minor,
  h6: Minor,
};

const plugins: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }], hideNothing];

// URLs pass through untouched, since the components above decide what becomes of each.
const asWritten = (url: string) => url;

export const MarkdownRenderer = memo(function MarkdownRenderer({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={plugins} components={components} urlTransform={asWritten}>
      {text}
    </ReactMarkdown>
  );
});
