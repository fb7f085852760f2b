import { webUrl } from '@wirebench/wire';
import { memo, type ReactNode, useContext } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { spellOut } from '../viewer/unseen.ts';
import { hideNothing } from './hideNothing.ts';
import { LocalLinks } from './localLinks.ts';

function Link({
  href = '',
  title,
  children,
}: {
  href?: string | undefined;
  title?: string | undefined;
  children?: ReactNode;
}) {
  const open = useContext(LocalLinks)?.(href);
  if (open) {
    return (
      <button type="button" className="local-link" title={spellOut(href)} onClick={open}>
        {children}
        {title && <span className="muted"> ({spellOut(title)})</span>}
      </button>
    );
  }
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
  img: ({ src, alt = '', title }) => (
    <span className="muted">[image not loaded: {spellOut([alt, title, src].filter(Boolean).join(' · '))}]</span>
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
