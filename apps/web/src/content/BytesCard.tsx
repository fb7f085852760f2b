import { bytesOf, formatBytes } from '@wirebench/wire';
import { type ReactNode, useMemo, useState } from 'react';
import { download } from '../ui/download.ts';
import { TextView } from '../viewer/TextView.tsx';
import { byteLength, dataUrl, essenceOf, fileName, imageTypeOf } from './bytes.ts';
import { Card, type Heading } from './Card.tsx';
import { TextCard } from './TextCard.tsx';

interface Props {
  heading: Heading;
  base64: string;
  children?: ReactNode;
}

const TEXTUAL = /^text\/|[/+](json|xml|yaml|javascript)$/;
const AUDIO = /^audio\/[\w.+-]+$/;

function Picture({ src, onError }: { src: string; onError: () => void }) {
  const [size, setSize] = useState('');
  return (
    <figure className="content-picture">
      <img
        src={src}
        alt="Sent by the server"
        decoding="async"
        onLoad={({ currentTarget: image }) => setSize(`${image.naturalWidth} × ${image.naturalHeight}`)}
        onError={onError}
      />
      <figcaption className="muted small">{size}</figcaption>
    </figure>
  );
}

/** Base64 content: shown if it is an image, audio or text, and always there to download. */
export function BytesCard({ heading, base64, children }: Props) {
  const [failed, setFailed] = useState(false);
  const size = useMemo(() => byteLength(base64), [base64]);
  const declared = essenceOf(heading.mimeType);
  const image = size ? imageTypeOf(base64) : undefined;
  const playable = AUDIO.test(declared);
  const textual = !image && !declared.startsWith('image/') && TEXTUAL.test(declared);
  const text = useMemo(
    () => (textual && size ? new TextDecoder().decode(bytesOf(base64)) : undefined),
    [base64, textual, size],
  );
  if (size === undefined) {
    return (
      <Card heading={heading} facts={<span className="badge warn">not base64</span>}>
        <TextView text={base64} label={heading.title} />
        {children}
      </Card>
    );
  }

  const actions = (
    <button
      type="button"
      className="link"
      onClick={() => download(fileName(heading.uri, image ?? declared), bytesOf(base64))}
    >
      Download
    </button>
  );
  if (text !== undefined) {
    return (
      <TextCard heading={{ ...heading, title: 'Blob' }} text={text} actions={actions}>
        {children}
      </TextCard>
    );
  }
  const unreadable = failed || (!image && declared.startsWith('image/'));
  const facts = (
    <>
      <span>{formatBytes(size)}</span>
      {image && image !== declared && <span className="badge warn">the bytes are {image}</span>}
      {unreadable && <span className="badge warn">cannot be {playable ? 'played' : 'drawn'}</span>}
    </>
  );
  const onError = () => setFailed(true);
  return (
    <Card heading={heading} facts={facts} actions={actions}>
      {!failed && image && <Picture src={dataUrl(image, base64)} onError={onError} />}
      {!failed && !image && playable && (
        <audio controls aria-label="Audio sent by the server" src={dataUrl(declared, base64)} onError={onError} />
      )}
      {children}
    </Card>
  );
}
