import { useEffect, useState } from 'react';

interface Props {
  label?: string;
  text: () => string | Promise<string>;
}

export function CopyButton({ label = 'Copy', text }: Props) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(undefined), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => navigator.clipboard.writeText(await text());
  return (
    <button
      type="button"
      className="link"
      onClick={() =>
        void copy()
          .then(
            () => 'Copied',
            () => 'Could not copy',
          )
          .then(setOutcome)
      }
    >
      {outcome ?? label}
    </button>
  );
}
