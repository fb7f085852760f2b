import { formatBytes, type Span } from '@wirebench/wire';
import { createContext, type ReactNode, use, useCallback, useState } from 'react';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Folded } from '../ui/Folded.tsx';
import { decodeString } from '../viewer/decode.ts';
import { JsonTree } from '../viewer/JsonTree.tsx';
import { childrenIn, type Outline, sliceChildren } from '../viewer/outline.ts';
import { useGradual } from '../viewer/useGradual.ts';
import { Visible } from '../viewer/Visible.tsx';
import { BytesCard } from './BytesCard.tsx';
import { type Block, type Place, readBlock } from './block.ts';
import { Card } from './Card.tsx';
import { DataCard } from './DataCard.tsx';
import { Icon } from './Icon.tsx';
import { OtherFields } from './OtherFields.tsx';
import { Paged } from './Paged.tsx';
import { repeatsAsJson, wrapsText } from './repeats.ts';
import { TextCard } from './TextCard.tsx';

export const OpenResource = createContext<((uri: string) => void) | undefined>(undefined);

interface PartProps {
  outline: Outline;
  block: Block;
  /** The block's other fields. */
  children: ReactNode;
}

function Decoded({ outline: { text }, block, span, children }: PartProps & { span: Span }) {
  const { value, done } = useGradual(useCallback(() => decodeString(text, span), [text, span]));
  if (block.body.kind === 'text') {
    return (
      <TextCard heading={block} text={value} partial={!done}>
        {children}
      </TextCard>
    );
  }
  if (!done) return <Card heading={block} actions={<span>Reading…</span>} />;
  return (
    <BytesCard heading={block} base64={value}>
      {children}
    </BytesCard>
  );
}

/** Longer base64 takes the browser a noticeable time to check and draw, so it waits to be asked for. */
const LONGEST_UNASKED = 12_000_000;

function BytesOnRequest(props: PartProps & { span: Span }) {
  const length = props.span.end - props.span.start;
  const [wanted, setWanted] = useState(length <= LONGEST_UNASKED);
  if (wanted) return <Decoded {...props} />;
  const open = (
    <button type="button" className="link" onClick={() => setWanted(true)}>
      Open
    </button>
  );
  return (
    <Card heading={props.block} facts={<span>about {formatBytes(length * 0.75)}</span>} actions={open}>
      {props.children}
    </Card>
  );
}

function TextUnlessRepeated({ structured, ...props }: PartProps & { span: Span; structured: Span | undefined }) {
  const { outline, span } = props;
  const repeats = useGradual(useCallback(() => repeatsAsJson(outline, span, structured), [outline, span, structured]));
  if (!repeats.value) return <Decoded {...props} />;
  return (
    <Folded summary={repeats.done ? 'Text: the same JSON as the structured content' : 'Text: comparing…'}>
      <Decoded {...props} />
    </Folded>
  );
}

function LinkCard({
  block,
  link,
  children,
}: Omit<PartProps, 'outline'> & { link: Extract<Block['body'], { kind: 'link' }> }) {
  const open = use(OpenResource);
  const uri = <Visible text={link.uri} />;
  return (
    <Card
      heading={block}
      facts={link.size && <span>{formatBytes(Number(link.size))}</span>}
      actions={<CopyButton label="Copy URI" text={() => link.uri} />}
    >
      <div className="content-link">
        <div className="row">
          {link.icons !== undefined && <Icon icons={link.icons} />}
          <Visible text={link.name ?? ''} />
        </div>
        {open ? (
          <button type="button" className="link mono" title="Read this resource" onClick={() => open(link.uri)}>
            {link.uri ? uri : '""'}
          </button>
        ) : (
          <code>{uri}</code>
        )}
        <p className="muted">
          <Visible text={link.description ?? ''} />
        </p>
      </div>
      {children}
    </Card>
  );
}

const Name = ({ text }: { text: string | undefined }) =>
  text && (
    <code>
      <Visible text={text} />
    </code>
  );

interface BlockProps {
  outline: Outline;
  span: Span;
  place: Place;
  /** The structured content that came with the block. */
  structured?: Span | undefined;
}

export function BlockView({ outline, span, place, structured }: BlockProps) {
  const [block] = useState(() => readBlock(outline, span, place));
  const { body } = block;
  const rest = block.rest.map((each) => <OtherFields key={each.owner} text={outline.text} {...each} />);
  if (body.kind === 'text' || body.kind === 'bytes') {
    const part = { outline, block, children: rest };
    if (body.kind === 'bytes') return <BytesOnRequest {...part} span={body.base64} />;
    return (
      <TextUnlessRepeated {...part} span={body.text} structured={block.title === 'Text' ? structured : undefined} />
    );
  }
  if (body.kind === 'link') {
    return (
      <LinkCard block={block} link={body}>
        {rest}
      </LinkCard>
    );
  }
  if (body.kind === 'json') {
    return (
      <Card heading={block} facts={<span className="badge warn">{body.problem}</span>}>
        <JsonTree outline={outline} span={span} label={block.title} />
      </Card>
    );
  }
  const facts = (
    <>
      {body.kind === 'tool_use' && <Name text={body.name} />}
      <Name text={body.id} />
      {body.kind === 'tool_result' && body.failed && <span className="badge bad">isError</span>}
    </>
  );
  return (
    <Card heading={block} facts={facts}>
      {body.kind === 'tool_use' ? (
        <JsonTree outline={outline} span={body.input} label="Input" />
      ) : (
        <div className="content">
          <Blocks outline={outline} span={body.content} place="tool_result" structured={body.structured} />
        </div>
      )}
      {rest}
    </Card>
  );
}

function onlyWrapsText({ outline, span, place }: BlocksProps, structured: Span): boolean {
  const [first] = span ? sliceChildren(childrenIn(outline, span), 0, 1) : [];
  const body = first && readBlock(outline, first, place).body;
  return body?.kind === 'text' && wrapsText(outline, body.text, structured);
}

type BlocksProps = Omit<BlockProps, 'span'> & { span: Span | undefined };

/** An array of blocks, then the structured content that came with them. What is said twice is folded once. */
export function Blocks(props: BlocksProps) {
  const { outline, span, place } = props;
  const [structured] = useState(props.structured);
  const [redundant] = useState(() => structured && onlyWrapsText(props, structured));
  const items = span ? childrenIn(outline, span) : [];
  const data = structured && <DataCard heading={{ title: 'Structured content' }} outline={outline} span={structured} />;
  return (
    <>
      {items.length === 0 && !structured && <p className="muted">No content.</p>}
      <Paged items={items} noun={place === 'contents' ? 'contents' : 'blocks'}>
        {(item) => <BlockView outline={outline} span={item} place={place} structured={structured} />}
      </Paged>
      {redundant ? <Folded summary="Structured content: the same text">{data}</Folded> : data}
    </>
  );
}
