import { Visible } from '../viewer/Visible.tsx';
/** Wirebench's own reason for not doing something. */
export function Refusal({ error }: { error: Error | string | null | undefined }) {
  if (!error) return null;
  return (
    <p className="notice bad" role="alert">
      <Visible text={typeof error === 'string' ? error : error.message} />
    </p>
  );
}
