/** A plain box, since an editor would close brackets and indent, and these bytes must be the ones typed. */
export function ExactBox({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  return (
    <textarea
      className="input mono traffic-exact"
      aria-label="Bytes to send"
      placeholder='{"jsonrpc":"2.0","id":"mine","method":"tools/list"}'
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
