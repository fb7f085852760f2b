import { spellOut, splitUnseen } from './unseen.ts';
import './viewer.css';

/** Inline text in which control and bidi characters show as marked escapes. */
export function Visible({ text }: { text: string }) {
  return splitUnseen(text).map((run, index) =>
    index % 2 === 0 ? (
      run
    ) : (
      <span key={index} className="unseen">
        {spellOut(run)}
      </span>
    ),
  );
}
