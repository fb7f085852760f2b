import { useMemo } from 'react';
import { TextView } from '../viewer/TextView.tsx';
import { Formatted } from './Formatted.tsx';
import { looksLikeMarkdown } from './markdownLook.ts';

/** A server's prose: formatted if it looks like Markdown, and otherwise as written. */
export function Markdown({ text }: { text: string }) {
  const formatted = useMemo(() => looksLikeMarkdown(text), [text]);
  return <div className="prose">{formatted ? <Formatted text={text} /> : <TextView text={text} label="Text" />}</div>;
}
