/** Wirebench's own reason for not doing something. */
export function Refusal({ error }: { error: Error | string | null | undefined }) {
  if (!error) return null;
  return (
    <p className="notice bad" role="alert">
      {typeof error === 'string' ? error : error.message}
    </p>
  );
}
