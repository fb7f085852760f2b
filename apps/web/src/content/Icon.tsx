import { useMemo, useState } from 'react';
import { useSystemTheme } from '../ui/useSystemTheme.ts';
import { iconSource } from './iconSource.ts';

const SIZE = 16;
const MAX_PIXELS = 1024 * 1024;

function Picture({ src }: { src: string }) {
  // A small file can hold a vast picture. Hidden, it is measured without being decoded.
  const [fit, setFit] = useState<boolean>();
  if (fit === false) return null;
  return (
    <img
      src={src}
      alt=""
      width={SIZE}
      height={SIZE}
      style={{ flex: 'none', objectFit: 'contain', visibility: fit ? undefined : 'hidden' }}
      onLoad={({ currentTarget: image }) => setFit(image.naturalWidth * image.naturalHeight <= MAX_PIXELS)}
      onError={() => setFit(false)}
    />
  );
}

/** The icon from an MCP `icons` array, if one can be drawn safely and without fetching. */
export function Icon({ icons }: { icons: unknown }) {
  const theme = useSystemTheme();
  const src = useMemo(() => iconSource(icons, theme), [icons, theme]);
  return src ? <Picture key={src} src={src} /> : null;
}
