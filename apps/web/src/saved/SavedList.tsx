/** The saved calls, in the catalog. */
export function SavedList(_: { query: string }) {
  return null;
}
