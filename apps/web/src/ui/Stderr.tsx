import { Visible } from '../viewer/Visible.tsx';

export function Stderr({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <figure className="stderr" aria-label="Last stderr">
      <pre tabIndex={0}>
        <span>
          <Visible text={text} />
        </span>
      </pre>
    </figure>
  );
}
