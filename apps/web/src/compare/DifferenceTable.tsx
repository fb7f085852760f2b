import { type Bounded, countOf, type ShownDifference, type Sides, sharedStart } from '@wirebench/wire';
import type { ReactNode } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import './compare.css';

/** Shorter values are read at a glance. */
const MARKED_FROM = 24;

const reversed = (text: string) => text.split('').reverse().join('');

/** `text`, with the stretch marked that `other` does not share. */
function Marked({ text, other }: { text: string; other: string | undefined }) {
  if (other === undefined || text.length < MARKED_FROM) return <Visible text={text} />;
  let start = sharedStart(text, other);
  let end = text.length - sharedStart(reversed(text.slice(start)), reversed(other.slice(start)));
  // Whole words read better, and a character is never split.
  while (start > 0 && /[\w\ud800-\udbff]/.test(text.charAt(start - 1))) start--;
  while (/[\w\udc00-\udfff]/.test(text.charAt(end))) end++;
  return (
    <>
      <Visible text={text.slice(0, start)} />
      <mark>
        <Visible text={text.slice(start, end)} />
      </mark>
      <Visible text={text.slice(end)} />
    </>
  );
}

function Cell({ text, other, line }: { text?: string; other?: string; line?: number }) {
  if (text === undefined) return <td className="muted">absent</td>;
  return (
    <td>
      {line && <span className="muted compare-line">{line}</span>}
      <Marked text={text} other={other} />
    </td>
  );
}

const Row = ({ left, right, leftLine, rightLine }: Sides & { leftLine?: number; rightLine?: number }) => (
  <tr>
    <Cell text={left} other={right} line={leftLine} />
    <Cell text={right} other={left} line={rightLine} />
  </tr>
);

const Across = ({ children }: { children: ReactNode }) => (
  <tr>
    <th colSpan={2} scope="rowgroup">
      {children}
    </th>
  </tr>
);

interface Props {
  label: string;
  /** The headings of the left and the right side. */
  sides: [ReactNode, ReactNode];
  differences: Bounded<ShownDifference>;
}

/** Values side by side, by path. */
export function DifferenceTable({ label, sides, differences: { first, more } }: Props) {
  return (
    <table className="compare-table" aria-label={label}>
      <thead>
        <tr>
          <th>{sides[0]}</th>
          <th>{sides[1]}</th>
        </tr>
      </thead>
      {first.map(({ path, lines, ...values }, index) => (
        <tbody key={index} className="mono">
          <Across>
            <Visible text={path} />
          </Across>
          {lines ? lines.first.map((line, at) => <Row key={at} {...line} />) : <Row {...values} />}
          {lines && lines.more > 0 && <Across>… and {countOf(lines.more, 'more line')}</Across>}
        </tbody>
      ))}
      {more > 0 && (
        <tbody>
          <Across>… and {countOf(more, 'more difference')}</Across>
        </tbody>
      )}
    </table>
  );
}
