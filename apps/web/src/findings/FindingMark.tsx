import type { Mark } from '@wirebench/wire';
import './findings.css';

/** Its shape says the severity as well as its colour does. */
export function FindingMark({ mark }: { mark: Mark | undefined }) {
  if (!mark) return null;
  const words = `Finding: ${mark}`;
  return <span className="finding-mark" data-mark={mark} role="img" aria-label={words} title={words} />;
}
