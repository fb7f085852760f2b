import { LongText } from './LongText.tsx';
import { Visible } from './Visible.tsx';
import './viewer.css';

interface Props {
  text: string;
  label: string;
  /** Fill the parent flex column, rather than be as tall as the text. */
  fill?: boolean;
}

/** Up to this many characters the browser wraps the text, and its own find and select-all work on it. */
const SHORT = 20_000;

/** Any text, whole and wrapped, with control and bidi characters made visible. */
export function TextView({ text, label, fill = false }: Props) {
  return (
    <div className={fill ? 'viewer fill' : 'viewer'}>
      {text.length > SHORT ? (
        <LongText text={text} label={label} />
      ) : (
        <pre className="viewer-text" role="group" aria-label={label} tabIndex={fill ? 0 : undefined}>
          <Visible text={text} />
        </pre>
      )}
    </div>
  );
}
