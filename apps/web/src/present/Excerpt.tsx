import type { ExcerptLine, Token } from '@wirebench/wire';
import { type CSSProperties, Fragment, useLayoutEffect, useRef } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import './excerpt.css';

/** Neighbours that are marked alike. */
function runsOf(tokens: Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    if (run && run[0]?.marked === token.marked) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

/** A long key may break after its prefix. */
const Key = ({ text }: { text: string }) =>
  text.split(/(?<=\/)/).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      <Visible text={part} />
    </Fragment>
  ));

/** A message with the fields that matter highlighted. It takes the size of the text around it. */
export function Excerpt({ lines, label = 'Message' }: { lines: ExcerptLine[]; label?: string }) {
  const ref = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const first = box?.querySelector('mark');
    if (box)
      box.scrollTop = first && first.offsetTop > box.clientHeight * 0.7 ? first.offsetTop - box.clientHeight / 4 : 0;
  }, [lines]);
  return (
    <pre className="present-excerpt" ref={ref} role="group" aria-label={label} tabIndex={0}>
      {lines.map(({ depth, tokens }, line) => (
        <span key={line} className="excerpt-line" style={{ '--depth': depth } as CSSProperties}>
          {runsOf(tokens).map((run, index) => {
            const Run = run[0]?.marked ? 'mark' : 'span';
            return (
              <Run key={index}>
                {run.map(({ text, kind }, at) => (
                  <span key={at} data-kind={kind}>
                    {kind === 'key' ? <Key text={text} /> : <Visible text={text} />}
                  </span>
                ))}
              </Run>
            );
          })}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}
