import { type ReactNode, useState } from 'react';

/** A line that opens. Its children are not rendered until it does. */
export function Folded({
  summary,
  open = false,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}) {
  const [shown, setShown] = useState(open);
  return (
    <details className="folded" open={open} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary className="clip">{summary}</summary>
      {shown && children}
    </details>
  );
}
